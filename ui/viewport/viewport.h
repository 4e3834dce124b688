#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/label_colors.h"
#include "ui/viewport/overlay.h"
#include "ui/viewport/picking.h"

#include <QSet>
#include <QVariantAnimation>
#include <QWidget>

namespace ramify {

class Canvas;
class Legend;
class OrientationMarker;
class ScaleBar;

/// The 3D view and its legend. It shows the document, or the timeline's step. Toolbox handles its input.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport(Document& document, Playback& playback);

    /// The native window that is drawn on. Input over the view goes to it, not to this widget.
    QWindow* surface() const;
    Canvas& canvas() const { return *canvas_; }
    const Camera& camera() const { return camera_; }
    const Scene& scene() const { return scene_; }

    void move_camera(const std::function<void(Camera&)>& move);
    void look_from(Direction direction);
    void frame_all();

    /// Frames everything, from the side on which this kind of anatomy reads best.
    void reset_view();

    /// Flies to the selection, and shows it with some of its surroundings.
    void frame_selection();
    bool flying() const { return flight_.state() == QAbstractAnimation::Running; }

    /// Nothing is picked while the view shows a step.
    Picked pick(QPointF point) const;
    Selection pick(const QRectF& box) const;

    /// Selects those of `items` that are shown.
    void select_shown(Selection items);
    void select_labels(const QSet<QString>& labels);

    /// Labels go by their names in the legend.
    QSet<QString> selected_labels() const;
    const QSet<QString>& hidden_labels() const { return hidden_; }
    void hide_labels(QSet<QString> labels);
    void isolate_labels(const QSet<QString>& labels);

    void show_mask(bool shown);

    /// Draws tubes at a fraction of their radius, which lays bare what lies inside them or behind.
    void thin_tubes(bool thin);

    /// Both last until the document changes.
    void point_at(const Selection& item);
    void set_preview(Preview preview);

    /// What the view shows now, be it a step of the timeline. Null if the view is not on the screen.
    QImage capture();

    /// capture(), with the marker, the legend and the scale bar below it.
    QImage capture_with_legend();

signals:
    /// What is under the pointer; empty for nothing.
    void hovered(const QString& description);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void lay_out();
    void on_document_changed(Change change);
    void on_playback_changed();
    void rebuild_scene();
    void frame_graph(const Graph& graph, const Scene& scene);
    void show_camera();
    void show_overlay();
    Direction best_direction() const;

    Document& document_;
    Playback& playback_;
    Camera camera_;
    Scene scene_;
    Canvas* canvas_;
    QWidget* footer_;
    Legend* legend_;
    OrientationMarker* marker_;
    ScaleBar* scale_bar_;
    LabelColors colors_;
    QSet<QString> hidden_;
    Selection pointed_;
    Preview preview_;
    QVariantAnimation flight_;
    bool shows_step_ = false;
    bool shows_mask_ = true;
    bool thin_ = false;
    bool marks_selection_ = false;        ///< Whether the scene does, in place of the overlay.
    std::optional<Direction> framed_for_; ///< best_direction() of the graph that was framed last.
    float framed_size_ = 0;
    bool follows_run_ = false;
    int waited_at_ = none;
};

} // namespace ramify
