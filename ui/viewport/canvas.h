#pragma once

#include "ui/viewport/overlay.h"
#include "ui/viewport/portions.h"

#include <QPalette>
#include <QTimer>
#include <QWindow>

#include <memory>

namespace ramify {

class Camera;
class Renderer;
struct MaskSurfaces;

/// The window that a scene is drawn on. After a change it shows a draft at once, and adds the rest over
/// several frames when all has come to rest, so that a large scene never holds up the event loop.
class Canvas : public QWindow {
    Q_OBJECT

public:
    /// Chooses Qt3D's renderer, and tells whether this display has OpenGL 3.3. Without it, never show a
    /// canvas.
    static bool prepare_opengl();

    /// Call redraw() whenever either of these has changed.
    Canvas(const Scene& scene, const Camera& camera);
    ~Canvas() override;

    void redraw();
    void set_overlay(Overlay overlay);
    void set_surfaces(std::shared_ptr<const MaskSurfaces> surfaces);
    void set_palette(const QPalette& palette);

    /// Whether the screen shows the latest change in full detail.
    bool finished() const { return !next_frame_.isActive() && !rest_.isActive(); }

    /// In full detail and in the screen's own pixels. Null while the window is not on the screen.
    QImage capture();

signals:
    void drawn();

protected:
    bool event(QEvent* event) override;

private:
    void draw();
    void begin_picture();
    void send_look();
    void send_overlay();

    const Scene& scene_;
    const Camera& camera_;
    std::unique_ptr<Renderer> renderer_; ///< Made when the window first shows.
    Overlay overlay_;
    std::shared_ptr<const MaskSurfaces> surfaces_;
    QPalette palette_;
    Portions portions_;
    std::optional<int> next_portion_; ///< Set while detail is being added.
    bool stale_picture_ = true;
    bool stale_look_ = true; ///< The palette, the surfaces or the screen's density.
    QTimer next_frame_;
    QTimer rest_;
};

} // namespace ramify
