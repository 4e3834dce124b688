#pragma once

#include "ui/viewport/batch.h"

#include <QHash>
#include <QImage>
#include <QVariant>

#include <memory>

class QWindow;

namespace Qt3DCore {
class QAspectEngine;
} // namespace Qt3DCore

namespace Qt3DRender {
class QAbstractTexture;
class QClearBuffers;
class QFrameGraphNode;
class QNoDraw;
class QParameter;
class QRenderCapture;
class QRenderSurfaceSelector;
class QTechniqueFilter;
} // namespace Qt3DRender

namespace ramify {

/// What a frame does to the picture.
struct Passes {
    bool clear = false;
    bool capsules = false;
    bool rims = false; ///< Smooths the capsules' outlines, and draws those that are translucent.
    bool coarse_surface = false;
    bool fine_surface = false;
};

/// Drives Qt3D by hand. A frame adds to a picture that is kept off the screen, copies the picture to the
/// window, and draws the overlay and the tags on that copy.
class Renderer {
public:
    explicit Renderer(QWindow& window);
    ~Renderer();

    void set_uniform(const QString& name, const QVariant& value);
    void set_texture(const QString& name, const QImage& image);
    void set_background(const QColor& color);

    /// Follows the window's size, which loses the picture.
    void fit_window();

    /// Returns when the frame has been handed to the driver.
    void draw(Passes passes);
    QImage capture();

private:
    Qt3DRender::QFrameGraphNode* build_frame_graph();

    QWindow& window_;
    std::unique_ptr<Qt3DCore::QAspectEngine> engine_;
    Qt3DCore::QEntity* root_;
    Qt3DRender::QRenderSurfaceSelector* surface_ = nullptr;
    Qt3DRender::QTechniqueFilter* shared_ = nullptr;
    Qt3DRender::QClearBuffers* clear_ = nullptr;
    Qt3DRender::QRenderCapture* capture_ = nullptr;
    std::vector<Qt3DRender::QAbstractTexture*> picture_;
    std::vector<std::pair<bool Passes::*, Qt3DRender::QNoDraw*>> switches_;
    QHash<QString, Qt3DRender::QParameter*> uniforms_;

public:
    Sprites capsules;
    Triangles coarse_surface;
    Triangles fine_surface;
    Sprites overlay;
    Sprites tags;
};

} // namespace ramify
