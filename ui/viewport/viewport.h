#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/label_colors.h"
#include "ui/viewport/scene.h"

#include <QWidget>

namespace ramify {

class Canvas;
class Document;
class Legend;
class OrientationMarker;
struct Change;

/// The 3D view and its legend. It shows the document, or the timeline's step, and selects what is clicked.
/// Dragging only ever moves the camera.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport(Document& document, Playback& playback);

    /// The native window that is drawn on. Input over the view goes to it, not to this widget.
    QWindow* surface() const;
    const Camera& camera() const { return camera_; }

    void look_from(Direction direction);
    void frame_all();

    /// Frames everything, from the side on which this kind of anatomy reads best.
    void reset_view();

    /// Centres the selection, with some of its surroundings.
    void frame_selection();

    /// What the view shows now, be it a step of the timeline. Null if the view is not on the screen.
    QImage capture();

signals:
    /// What is under the pointer; empty for nothing.
    void hovered(const QString& description);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void on_document_changed(Change change);
    void on_playback_changed();
    void rebuild_scene();
    void frame_graph(const Graph& graph);
    void redraw();
    void show_camera();
    void apply_colors();
    void drag(const QMouseEvent& event);
    void click(const QMouseEvent& event);
    void hover(QPointF point);
    Direction best_direction() const;

    Document& document_;
    Playback& playback_;
    Canvas* canvas_;
    Legend* legend_;
    OrientationMarker* marker_;
    Camera camera_;
    LabelColors colors_;
    Scene scene_;
    bool shows_step_ = false;
    std::optional<Direction> framed_for_; ///< best_direction() of the graph that was framed last.
    float framed_size_ = 0;
    bool follows_run_ = false;
    QPointF last_point_;
    bool dragging_ = false;
};

} // namespace ramify
