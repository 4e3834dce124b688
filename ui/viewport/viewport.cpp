#include "ui/viewport/viewport.h"

#include "ui/document/playback.h"
#include "ui/document/selections.h"
#include "ui/document/wording.h"
#include "ui/text.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/legend.h"
#include "ui/viewport/orientation_marker.h"
#include "ui/viewport/scale_bar.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QPainter>

#include <cmath>

namespace ramify {
namespace {

constexpr float usual_fill = 0.88F;

QWidget* notice_of_no_opengl() {
    QLabel* label = plain_label("no-opengl", QPalette::Text);
    label->setText("The 3D view needs OpenGL 3.3, which this display does not offer.\n"
                   "Install Mesa or your graphics driver, and start Ramify again.\n\n"
                   "Everything else works: you can open, check, repair, complete and save graphs.");
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace

Viewport::Viewport(Document& document, Playback& playback)
    : document_(document), playback_(playback), canvas_(new Canvas(scene_, camera_)), footer_(new QWidget),
      legend_(new Legend), marker_(new OrientationMarker), scale_bar_(new ScaleBar) {
    lay_out();
    flight_.setDuration(250);
    flight_.setStartValue(0.0F);
    flight_.setEndValue(1.0F);
    flight_.setEasingCurve(QEasingCurve::InOutQuad);

    canvas_->installEventFilter(this);
    connect(&document, &Document::changed, this, &Viewport::on_document_changed);
    connect(&playback, &Playback::changed, this, &Viewport::on_playback_changed);
    connect(&playback, &Playback::began, this, [this] {
        setFocus(); // A field that kept the focus would swallow the timeline's keys.
        // A completion starts from the document, which the user has framed already.
        follows_run_ = playback_.replay().graph().nodes != document_.graph().nodes;
        if (follows_run_) {
            frame_graph(playback_.replay().graph(), scene_of(playback_, colors_));
        }
    });
    connect(legend_, &Legend::toggled, this, [this](const QString& label) {
        hide_labels(hidden_.contains(label) ? hidden_ - QSet{label} : hidden_ + QSet{label});
    });
    connect(legend_, &Legend::isolated, this, [this](const QString& label) { isolate_labels({label}); });
    connect(legend_, &Legend::chosen, this, [this](const QString& label) { select_labels({label}); });
    canvas_->set_palette(palette());
}

QWindow* Viewport::surface() const {
    return canvas_;
}

void Viewport::move_camera(const std::function<void(Camera&)>& move) {
    flight_.stop();
    move(camera_);
    show_camera();
}

void Viewport::look_from(Direction direction) {
    camera_.look_from(direction);
    frame_all();
}

void Viewport::frame_all() {
    move_camera([&](Camera& camera) { camera.frame(scene_.capsules, usual_fill); });
}

void Viewport::reset_view() {
    look_from(best_direction());
}

void Viewport::frame_selection() {
    if (shows_step_ || document_.selection().empty()) {
        return;
    }
    std::vector<Capsule> selected = scene_.capsules_of(document_.selection());
    const QVector3D centre = box_around(selected).centre;
    const float crowding = std::cbrt(std::max(1.0F, static_cast<float>(scene_.edge_count) / 300));
    selected.push_back({centre, scene_.box.size.length() / 5 / crowding, centre});
    Camera goal = camera_;
    goal.frame(selected, 0.7F);
    flight_.stop();
    flight_.disconnect(this);
    connect(&flight_, &QVariantAnimation::valueChanged, this,
            [this, start = camera_, goal](const QVariant& t) {
                camera_.move_between(start, goal, t.toFloat());
                show_camera();
            });
    flight_.start();
}

Picked Viewport::pick(QPointF point) const {
    return shows_step_ ? Picked{} : ramify::pick(document_.graph(), scene_, camera_, point);
}

Selection Viewport::pick(const QRectF& box) const {
    return shows_step_ ? Selection{} : ramify::pick(document_.graph(), scene_, camera_, box);
}

void Viewport::select_shown(Selection items) {
    if (shows_step_) {
        playback_.leave();
    }
    if (!shows_step_) {
        document_.select(shown_of(std::move(items), document_.graph(), scene_));
    }
}

void Viewport::select_labels(const QSet<QString>& labels) {
    std::vector<int> edges;
    for (int edge = 0; edge < document_.graph().edge_count(); ++edge) {
        if (labels.contains(colors_.in_use()[colors_.entry_of_edge()[edge]].name)) {
            edges.push_back(edge);
        }
    }
    if (hidden_.intersects(labels)) {
        hide_labels(hidden_ - labels);
    }
    select_shown(selection_of(with_inner_nodes(document_.graph(), edges)));
}

QSet<QString> Viewport::selected_labels() const {
    QSet<QString> labels;
    for (const int edge : document_.selection().edges) {
        labels << colors_.in_use()[colors_.entry_of_edge()[edge]].name;
    }
    return labels;
}

void Viewport::hide_labels(QSet<QString> labels) {
    hidden_ = std::move(labels);
    legend_->set_entries(colors_.in_use(), hidden_);
    rebuild_scene();
    if (!document_.selection().empty()) {
        select_shown(document_.selection());
    }
}

void Viewport::isolate_labels(const QSet<QString>& labels) {
    QSet<QString> others;
    for (const LabelColors::Entry& entry : colors_.in_use()) {
        others << entry.name;
    }
    others -= labels;
    hide_labels(others == hidden_ ? QSet<QString>() : others);
}

void Viewport::show_mask(bool shown) {
    shows_mask_ = shown;
    rebuild_scene();
}

void Viewport::thin_tubes(bool thin) {
    thin_ = thin;
    rebuild_scene();
}

void Viewport::point_at(const Selection& item) {
    if (item != pointed_) {
        pointed_ = item;
        emit hovered(describe_one(document_.content(), item));
        show_overlay();
    }
}

void Viewport::set_preview(Preview preview) {
    preview_ = std::move(preview);
    show_overlay();
}

QImage Viewport::capture() {
    point_at({});
    set_preview({});
    return canvas_->capture();
}

QImage Viewport::capture_with_legend() {
    const QImage view = capture();
    const QImage footer = footer_->grab().toImage();
    QImage whole = view.copy(0, 0, view.width(), view.height() + footer.height());
    if (!view.isNull()) {
        QPainter(&whole).drawImage(QRect(0, view.height(), view.width(), footer.height()), footer);
    }
    return whole;
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        camera_.resize(canvas_->size());
        show_camera();
    }
    return false;
}

void Viewport::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        canvas_->set_palette(palette());
    }
}

void Viewport::lay_out() {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setFocusPolicy(Qt::StrongFocus);
    const bool drawable = Canvas::prepare_opengl();
    QWidget* view = drawable ? createWindowContainer(canvas_) : notice_of_no_opengl();
    view->setMinimumSize(320, 200);
    view->setAccessibleName("3D view");
    auto* row = new QHBoxLayout(footer_);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(marker_, 0, Qt::AlignBottom);
    row->addWidget(legend_, 1);
    row->addWidget(scale_bar_, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view, 1);
    column->addWidget(footer_);
    if (!drawable) {
        canvas_->QObject::setParent(this);
        footer_->hide();
    }
}

void Viewport::on_document_changed(Change change) {
    if (change.source) {
        hidden_.clear();
    }
    if (change.content()) {
        colors_ = LabelColors(document_.graph(), document_.rules());
        legend_->set_entries(colors_.in_use(), hidden_);
    }
    if (change.content() || change.links) {
        pointed_ = {};
        preview_ = {};
        emit hovered({});
    }
    if (change.content() || change.links || marks_selection_ || !fits_overlay(document_.selection())) {
        rebuild_scene();
    }
    if (change.source) {
        frame_graph(document_.graph(), shows_step_ ? scene_of(document_, colors_, {}) : scene_);
    }
    show_overlay();
}

void Viewport::on_playback_changed() {
    // Play ticks on while it waits for a slow run's next step.
    const bool waits =
        playback_.recording() && playback_.replay().next_step() == nullptr && playback_.highlights().empty();
    const int waits_at = waits ? playback_.replay().position() : none;
    if ((std::exchange(waited_at_, waits_at) == waits_at && waits) ||
        (!shows_step_ && !playback_.shows_step())) {
        return;
    }
    if (!playback_.shows_step()) { // An edit ends a replay before the view has heard of the edit.
        colors_ = LabelColors(document_.graph(), document_.rules());
        pointed_ = {};
        preview_ = {};
    }
    rebuild_scene();
    if (follows_run_ && playback_.recording()) {
        frame_all();
    } else if (std::exchange(follows_run_, false)) {
        // The result or, if the run was cancelled, the graph from before.
        frame_graph(document_.graph(), scene_of(document_, colors_, hidden_));
    }
}

void Viewport::rebuild_scene() {
    shows_step_ = playback_.shows_step();
    scene_ = shows_step_ ? scene_of(playback_, colors_, std::move(scene_))
                         : scene_of(document_, colors_, hidden_, std::move(scene_));
    if (thin_) {
        scale_radii(scene_, 0.3F);
    }
    marks_selection_ = !shows_step_ && !fits_overlay(document_.selection());
    if (marks_selection_) {
        mark_selection(scene_, document_.selection());
    }
    // The first noise is many times the size of the anatomy, so the camera stands back until it has shrunk.
    const Step* next = shows_step_ && !playback_.recording() ? playback_.replay().next_step() : nullptr;
    const bool condensing = next != nullptr && next->act == Act::points && framed_size_ > 0;
    camera_.stand_back(condensing ? std::max(1.0F, 0.9F * scene_.box.size.length() / framed_size_) : 1);
    canvas_->set_surfaces(shows_mask_ && !follows_run_ ? document_.source().mask : nullptr);
    show_camera();
}

void Viewport::frame_graph(const Graph& graph, const Scene& scene) {
    const Eigen::Vector3f signs = axis_signs(graph.space, "LPS").cast<float>();
    marker_->set_space(graph.space);
    camera_.set_axis_signs({signs.x(), signs.y(), signs.z()});
    // Another graph of the same kind is seen from where the user saw the last one.
    if (std::exchange(framed_for_, best_direction()) != best_direction()) {
        camera_.look_from(best_direction());
    }
    framed_size_ = scene.box.size.length();
    move_camera([&](Camera& camera) { camera.frame(scene.capsules, usual_fill); });
}

void Viewport::show_camera() {
    canvas_->redraw();
    marker_->set_rotation(camera_.rotation());
    const Graph& shown = shows_step_ ? playback_.replay().graph() : document_.graph();
    scale_bar_->set_scale(camera_.pixels_per_unit(), qstr(shown.unit));
    show_overlay();
}

void Viewport::show_overlay() {
    canvas_->set_overlay(
        shows_step_ ? Overlay{} : overlay_of(scene_, camera_, document_.selection(), pointed_, preview_));
}

Direction Viewport::best_direction() const {
    // Trees such as the airway hang from the top; rings such as the circle of Willis lie flat.
    return {0, document_.rules().structure.acyclic ? 0.0F : 60.0F};
}

} // namespace ramify
