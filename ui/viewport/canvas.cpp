#include "ui/viewport/canvas.h"

#include "ui/document/mask_surfaces.h"
#include "ui/theme.h"
#include "ui/viewport/camera.h"
#include "ui/viewport/renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QPlatformSurfaceEvent>
#include <QRegularExpression>
#include <QVector2D>
#include <QVector4D>

namespace ramify {
namespace {

enum class Driver { missing, software, hardware };

/// No multisampling: the shader smooths its own rims, at a fraction of the cost in software GL.
QSurfaceFormat surface_format() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    return format;
}

Driver find_driver() {
    QOpenGLContext context;
    context.setFormat(surface_format());
    if (!context.create() || context.format().version() < surface_format().version()) {
        return Driver::missing;
    }
    QOffscreenSurface surface;
    surface.setFormat(surface_format());
    surface.create();
    if (!context.makeCurrent(&surface)) {
        return Driver::missing;
    }
    qputenv("QT3D_RENDERER", "opengl");                 // The default, rhi, wants other shaders.
    QSurfaceFormat::setDefaultFormat(surface_format()); // Qt3D makes its context from the default.
    const QString name(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    return name.contains(QRegularExpression("llvmpipe|softpipe|SWR|Software")) ? Driver::software
                                                                               : Driver::hardware;
}

Driver driver() {
    static const Driver found = find_driver();
    return found;
}

/// How many capsules a frame may draw.
int budget() {
    return driver() == Driver::software ? 6'000 : 400'000;
}

} // namespace

bool Canvas::prepare_opengl() {
    return driver() != Driver::missing;
}

Canvas::Canvas(const Scene& scene, const Camera& camera) : scene_(scene), camera_(camera) {
    if (prepare_opengl()) {
        setSurfaceType(OpenGLSurface);
        setFormat(surface_format());
    }
    next_frame_.setSingleShot(true);
    connect(&next_frame_, &QTimer::timeout, this, &Canvas::draw);
    rest_.setSingleShot(true);
    rest_.setInterval(150);
    connect(&rest_, &QTimer::timeout, this, [this] {
        next_portion_ = 0;
        next_frame_.start();
    });
}

Canvas::~Canvas() = default;

void Canvas::redraw() {
    stale_picture_ = true;
    rest_.stop();
    next_frame_.start();
}

void Canvas::set_overlay(Overlay overlay) {
    if (overlay != overlay_) {
        overlay_ = std::move(overlay);
        next_frame_.start();
    }
}

void Canvas::set_surfaces(std::shared_ptr<const MaskSurfaces> surfaces) {
    if (surfaces != surfaces_) {
        surfaces_ = std::move(surfaces);
        stale_look_ = true;
        redraw();
    }
}

void Canvas::set_palette(const QPalette& palette) {
    palette_ = palette;
    palette_.setCurrentColorGroup(QPalette::Active);
    stale_look_ = true;
    redraw();
}

QImage Canvas::capture() {
    while (isExposed() && !finished()) {
        if (rest_.isActive()) {
            rest_.stop();
            next_portion_ = 0;
        }
        draw();
    }
    return isExposed() && renderer_ ? renderer_->capture().convertToFormat(QImage::Format_RGB32) : QImage();
}

bool Canvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::DevicePixelRatioChange:
        stale_look_ = true;
        [[fallthrough]];
    case QEvent::Expose:
    case QEvent::Resize:
        redraw();
        break;
    case QEvent::PlatformSurface:
        if (static_cast<QPlatformSurfaceEvent*>(event)->surfaceEventType() ==
            QPlatformSurfaceEvent::SurfaceAboutToBeDestroyed) {
            renderer_.reset(); // It needs the surface to free what it holds.
        }
        break;
    default:
        break;
    }
    return QWindow::event(event);
}

void Canvas::draw() {
    next_frame_.stop();
    if (!isExposed()) {
        return;
    }
    if (!renderer_) {
        renderer_ = std::make_unique<Renderer>(*this);
        stale_look_ = stale_picture_ = true;
    }
    if (std::exchange(stale_look_, false)) {
        send_look();
    }
    const bool fresh = std::exchange(stale_picture_, false);
    if (fresh) {
        begin_picture();
    }
    const bool draft = fresh && !next_portion_;
    Passes passes;
    if (draft || next_portion_) {
        const int portion = next_portion_.value_or(0);
        const bool last = portion + 1 == portions_.count();
        renderer_->capsules.fill(bytes_of(portions_.take(portion)));
        passes = {.clear = portion == 0,
                  .capsules = true,
                  .rims = portions_.roomy(),
                  .coarse_surface = surfaces_ && draft,
                  .fine_surface = surfaces_ && !draft && last};
        next_portion_ = draft || last ? std::nullopt : std::optional(portion + 1);
    }
    send_overlay();
    renderer_->draw(passes);
    if (draft) {
        rest_.start();
    } else if (next_portion_) {
        next_frame_.start();
    }
    emit drawn();
}

void Canvas::begin_picture() {
    portions_ = Portions(scene_, camera_, budget());
    const bool all_at_once = portions_.count() == 1 && (!surfaces_ || driver() == Driver::hardware);
    next_portion_ = all_at_once ? std::optional(0) : std::nullopt;
    const QMatrix4x4 to_pixels = camera_.to_pixels();
    const float reach = 1 + scene_.box.size.length() / 2 * camera_.pixels_per_unit();
    renderer_->fit_window();
    renderer_->set_uniform("to_pixels", to_pixels);
    renderer_->set_uniform("half_size", QVector2D(QPointF(width(), height()) / 2));
    renderer_->set_uniform("depth_range", QVector2D(to_pixels.map(scene_.box.centre).z(), reach));
    renderer_->set_uniform("opaque_from", portions_.roomy() ? 1.0F : 0.5F);
}

void Canvas::send_look() {
    renderer_->set_background(palette_.color(QPalette::Base));
    renderer_->set_uniform("background", to_vector(palette_.color(QPalette::Base)));
    renderer_->set_uniform("ink", to_vector(palette_.color(QPalette::Text)));
    renderer_->set_uniform("alarm", to_vector(alarm_color));
    renderer_->set_uniform("density", static_cast<float>(devicePixelRatio()));
    renderer_->set_uniform("tag_size", QVector2D(QPointF(tag_size().width(), tag_size().height())));
    renderer_->set_texture("tags", paint_tags(palette_, devicePixelRatio()));
    const auto send = [](Triangles& batch, const Surface& surface) {
        batch.fill(bytes_of(surface.points), bytes_of(surface.normals), bytes_of(surface.triangles));
    };
    if (surfaces_) {
        send(renderer_->coarse_surface, surfaces_->coarse);
        send(renderer_->fine_surface, surfaces_->fine);
    }
    // Qt3D loads a shader in one frame and links it in the next. Until then it skips whatever uses it.
    for (int frame = 0; frame < 3; ++frame) {
        renderer_->draw({.clear = true});
    }
}

void Canvas::send_overlay() {
    std::vector<QVector4D> tags;
    tags.reserve(overlay_.tags.size());
    for (const Tag& tag : overlay_.tags) {
        tags.emplace_back(tag.corner.x(), tag.corner.y(), tag.percent, 1);
    }
    renderer_->tags.fill(bytes_of(tags));
    renderer_->overlay.fill(bytes_of(overlay_.capsules));
}

} // namespace ramify
