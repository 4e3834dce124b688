#pragma once

#include <Qt3DExtras/Qt3DWindow>

#include <QHash>
#include <QVector3D>

namespace Qt3DCore {
class QBuffer;
} // namespace Qt3DCore

namespace Qt3DRender {
class QClearBuffers;
class QGeometryRenderer;
class QMaterial;
class QNoDraw;
class QParameter;
class QRenderCapture;
} // namespace Qt3DRender

namespace ramify {

class Camera;
struct Scene;

/// Draws a scene with Qt3D: one instanced, ray-cast capsule for each edge and node, and only on a change.
class Canvas : public Qt3DExtras::Qt3DWindow {
public:
    /// Chooses Qt3D's renderer. Call it before making a canvas; false if this display has no OpenGL 3.3.
    static bool prepare_opengl();

    Canvas();

    void set_scene(const Scene& scene);
    void set_camera(const Camera& camera);
    void set_colors(const QColor& background, const QColor& ink);
    QImage capture();

private:
    void build_frame_graph();
    void build_geometry();
    void set_uniform(const QString& name, const QVariant& value);

    Qt3DRender::QGeometryRenderer* mesh_;
    Qt3DRender::QMaterial* material_;
    Qt3DRender::QClearBuffers* clear_ = nullptr;
    Qt3DRender::QNoDraw* skip_blending_ = nullptr;
    Qt3DRender::QRenderCapture* capture_ = nullptr;
    Qt3DCore::QBuffer* instances_ = nullptr;
    QHash<QString, Qt3DRender::QParameter*> uniforms_;
    QVector3D middle_;
    float reach_ = 1;
};

} // namespace ramify
