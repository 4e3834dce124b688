#include "ui/viewport/viewport.h"

#include "ui/document/commands.h"
#include "ui/document/playback.h"
#include "ui/text.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/legend.h"
#include "ui/viewport/orientation_marker.h"
#include "ui/viewport/picking.h"

#include <QApplication>
#include <QGridLayout>
#include <QMouseEvent>

#include <cmath>

namespace ramify {
namespace {

constexpr float usual_fill = 0.88F;

float size_of(const Scene& scene) {
    return box_around(scene.capsules).size.length();
}

} // namespace

Viewport::Viewport(Document& document, Playback& playback)
    : document_(document), playback_(playback), canvas_(new Canvas), legend_(new Legend),
      marker_(new OrientationMarker) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    QWidget* container = createWindowContainer(canvas_);
    container->setMinimumSize(320, 200);
    container->setAccessibleName("3D view");
    setFocusPolicy(Qt::StrongFocus);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(container, 0, 0, 1, 2);
    layout->addWidget(marker_, 1, 0, Qt::AlignBottom);
    layout->addWidget(legend_, 1, 1);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(1, 1);

    canvas_->installEventFilter(this);
    connect(&document, &Document::changed, this, &Viewport::on_document_changed);
    connect(&playback, &Playback::changed, this, &Viewport::on_playback_changed);
    connect(&playback, &Playback::began, this, [this] {
        setFocus(); // A field that kept the focus would swallow the timeline's keys.
                    // A completion starts from the document, which the user has framed already.
        follows_run_ = playback_.replay().graph().nodes != document_.graph().nodes;
        if (follows_run_) {
            frame_graph(playback_.replay().graph());
        }
    });
    apply_colors();
    redraw();
}

QWindow* Viewport::surface() const {
    return canvas_;
}

void Viewport::look_from(Direction direction) {
    camera_.look_from(direction);
    frame_all();
}

void Viewport::frame_all() {
    camera_.frame(scene_.capsules, usual_fill);
    show_camera();
}

void Viewport::reset_view() {
    look_from(best_direction());
}

void Viewport::frame_selection() {
    std::vector<Capsule> selected;
    std::ranges::copy_if(scene_.capsules, std::back_inserter(selected), [](const Capsule& capsule) {
        return (static_cast<int>(capsule.marks) & outlined) != 0;
    });
    if (!selected.empty()) {
        const QVector3D centre = box_around(selected).centre;
        selected.push_back({centre, size_of(scene_) / 5, centre});
        camera_.frame(selected, 0.8F);
        show_camera();
    }
}

QImage Viewport::capture() {
    return canvas_->capture();
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize:
        camera_.resize(canvas_->size());
        show_camera();
        break;
    case QEvent::MouseButtonPress:
        setFocus(); // Or Delete would go on editing the last text field.
        last_point_ = static_cast<QMouseEvent*>(event)->position();
        dragging_ = false;
        break;
    case QEvent::MouseMove:
        drag(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseButtonRelease:
        click(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        camera_.zoom(std::pow(1.0015F, static_cast<float>(wheel->angleDelta().y())), wheel->position());
        show_camera();
        break;
    }
    case QEvent::Leave:
        emit hovered({});
        break;
    default:
        break;
    }
    return false;
}

void Viewport::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        apply_colors();
    }
}

void Viewport::on_document_changed(Change change) {
    if (change.content()) {
        emit hovered({});
        colors_ = LabelColors(document_.graph(), document_.rules());
        legend_->set_entries(colors_.in_use());
        rebuild_scene();
    }
    if (change.source) {
        frame_graph(document_.graph());
    }
    redraw();
}

void Viewport::on_playback_changed() {
    if (!shows_step_ && !playback_.shows_step()) {
        return;
    }
    rebuild_scene();
    if (follows_run_ && playback_.recording()) {
        frame_all();
    } else if (std::exchange(follows_run_, false)) {
        frame_graph(document_.graph()); // The result or, if the run was cancelled, the graph from before.
    }
    redraw();
}

void Viewport::rebuild_scene() {
    shows_step_ = playback_.shows_step();
    scene_ = shows_step_ ? scene_of(playback_, colors_)
                         : scene_of(document_.graph(), document_.violations(), colors_);
}

void Viewport::frame_graph(const Graph& graph) {
    const Eigen::Vector3f signs = axis_signs(graph.space, "LPS").cast<float>();
    marker_->set_space(graph.space);
    camera_.set_axis_signs({signs.x(), signs.y(), signs.z()});
    // Another graph of the same kind is seen from where the user saw the last one.
    if (std::exchange(framed_for_, best_direction()) != best_direction()) {
        camera_.look_from(best_direction());
    }
    const Scene scene = scene_of(graph, {}, colors_);
    framed_size_ = size_of(scene);
    camera_.frame(scene.capsules, usual_fill);
    show_camera();
}

void Viewport::redraw() {
    // The first noise is many times the size of the anatomy, so the camera stands back until it has shrunk.
    const Step* next = shows_step_ && !playback_.recording() ? playback_.replay().next_step() : nullptr;
    const bool condensing = next != nullptr && next->act == Act::points && framed_size_ > 0;
    camera_.stand_back(condensing ? std::max(1.0F, 0.9F * size_of(scene_) / framed_size_) : 1);
    if (!shows_step_) {
        mark_selection(scene_, document_.selection());
    }
    canvas_->set_scene(scene_);
    show_camera();
}

void Viewport::show_camera() {
    canvas_->set_camera(camera_);
    marker_->set_rotation(camera_.rotation());
}

void Viewport::apply_colors() {
    canvas_->set_colors(palette().color(QPalette::Active, QPalette::Base),
                        palette().color(QPalette::Active, QPalette::Text));
}

void Viewport::drag(const QMouseEvent& event) {
    if (!event.buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton)) {
        hover(event.position());
        return;
    }
    const QPointF shift = event.position() - last_point_;
    if (!dragging_ && shift.manhattanLength() < QApplication::startDragDistance() / 2.0) {
        return;
    }
    dragging_ = true;
    last_point_ = event.position();
    if (event.buttons().testFlag(Qt::MiddleButton) || event.modifiers().testFlag(Qt::ShiftModifier)) {
        camera_.pan(shift);
    } else {
        camera_.turn(shift);
    }
    show_camera();
}

void Viewport::click(const QMouseEvent& event) {
    if (dragging_ || event.button() != Qt::LeftButton) {
        return;
    }
    if (shows_step_) {
        playback_.leave();
    }
    if (shows_step_) {
        return; // The run is still going on.
    }
    const Selection picked = pick(document_.graph(), scene_, camera_, event.position());
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        toggle_selection(document_, picked);
    } else {
        document_.select(picked);
    }
}

void Viewport::hover(QPointF point) {
    const Graph& graph = document_.graph();
    const Selection picked = shows_step_ ? Selection{} : pick(graph, scene_, camera_, point);
    canvas_->setCursor(picked.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (!picked.edges.empty()) {
        emit hovered(qstr(describe(graph, graph.edges[picked.edges[0]])));
    } else {
        emit hovered(picked.empty() ? "" : "Node " + qstr(graph.nodes[picked.nodes[0]].id));
    }
}

Direction Viewport::best_direction() const {
    // Trees such as the airway hang from the top; rings such as the circle of Willis lie flat.
    return {0, document_.rules().structure.acyclic ? 0.0F : 60.0F};
}

} // namespace ramify
