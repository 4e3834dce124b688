#pragma once

#include "ui/tools/tool.h"
#include "ui/viewport/camera.h"

#include <QMenu>

namespace ramify {

class Playback;

/// The menu of tools. It sends the pointer's input over the view to the camera or to the chosen tool; which
/// one gets a drag is settled when it starts, so that moving the camera never edits.
class Toolbox : public QMenu {
    Q_OBJECT

public:
    Toolbox(Document& document, Playback& playback, Viewport& viewport, QWidget* window);

    QString hint() const { return tool_->spec().tip; }

    /// Undoes what the drag has done so far. Returns whether there was one.
    bool cancel_drag();
    void choose_first_tool() { actions().constFirst()->trigger(); }

signals:
    void tool_changed();
    void context_menu_wanted(QPoint on_screen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// From a button's press to its release.
    struct Gesture {
        Qt::MouseButton button = Qt::NoButton;
        Pointer start;
        QPointF last;
        Camera camera; ///< As it was at the start.
        bool second_click = false;
        bool dragging = false;
        std::unique_ptr<Drag> drag;
    };

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void click(const Gesture& gesture);
    void hover(QPointF point);
    void stop_hovering();

    Document& document_;
    Playback& playback_;
    Viewport& viewport_;
    std::vector<std::unique_ptr<Tool>> tools_;
    Tool* tool_;
    std::optional<Gesture> gesture_;
};

} // namespace ramify
