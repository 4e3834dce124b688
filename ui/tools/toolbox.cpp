#include "ui/tools/toolbox.h"

#include "ui/document/playback.h"
#include "ui/document/selections.h"
#include "ui/tools/add_tool.h"
#include "ui/tools/move_tool.h"
#include "ui/viewport/viewport.h"

#include <QActionGroup>
#include <QApplication>
#include <QMouseEvent>
#include <QWindow>

#include <cmath>

namespace ramify {

Toolbox::Toolbox(Document& document, Playback& playback, Viewport& viewport, QWidget* window)
    : QMenu("T&ools", window), document_(document), playback_(playback), viewport_(viewport) {
    tools_.push_back(std::make_unique<Tool>(document, viewport));
    tools_.push_back(std::make_unique<BoxTool>(document, viewport));
    tools_.push_back(std::make_unique<MoveTool>(document, viewport));
    tools_.push_back(std::make_unique<AddTool>(document, viewport));
    tool_ = tools_.front().get();
    auto* group = new QActionGroup(this);
    for (const auto& tool : tools_) {
        QAction* action = group->addAction(add_action(this, tool->spec(), [this, chosen = tool.get()] {
            cancel_drag();
            stop_hovering();
            tool_ = chosen;
            emit tool_changed();
        }));
        action->setCheckable(true);
        action->setChecked(tool.get() == tool_);
    }
    viewport.surface()->installEventFilter(this);

    // A tool's drag is about the graph that was shown when it began.
    const auto cancel_tool_drag = [this] {
        if (gesture_ && gesture_->drag) {
            cancel_drag();
        }
    };
    connect(&document, &Document::changed, this, [this, cancel_tool_drag](Change change) {
        if (change.graph || change.links) {
            cancel_tool_drag();
        } else if (change.selection && !gesture_) {
            viewport_.set_preview({});
        }
    });
    connect(&playback, &Playback::changed, this, [this, cancel_tool_drag] {
        if (playback_.shows_step()) {
            cancel_tool_drag();
        }
    });
}

bool Toolbox::cancel_drag() {
    const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
    if (gesture && gesture->drag) {
        viewport_.set_preview({});
    } else if (gesture && gesture->dragging) {
        viewport_.move_camera([&](Camera& camera) {
            const QSizeF size = camera.size();
            camera = gesture->camera;
            camera.resize(size);
        });
    }
    return gesture.has_value();
}

bool Toolbox::eventFilter(QObject* watched, QEvent* event) {
    if (watched != viewport_.surface()) {
        return QMenu::eventFilter(watched, event);
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseButtonDblClick:
        if (gesture_) {
            gesture_->second_click = true;
        }
        break;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::Wheel:
        if (const auto* wheel = static_cast<QWheelEvent*>(event); !gesture_ || !gesture_->drag) {
            const float factor = std::pow(1.0015F, static_cast<float>(wheel->angleDelta().y()));
            viewport_.move_camera([&](Camera& camera) { camera.zoom(factor, wheel->position()); });
        }
        break;
    case QEvent::Leave:
        if (!gesture_) {
            stop_hovering();
        }
        break;
    default:
        break;
    }
    return false;
}

void Toolbox::press(const QMouseEvent& event) {
    viewport_.setFocus(); // Or Delete would go on editing the last text field.
    cancel_drag();
    gesture_ = {event.button(), {event.position(), event.modifiers()}, event.position(), viewport_.camera()};
}

void Toolbox::move(const QMouseEvent& event) {
    if (gesture_ && !event.buttons().testFlag(gesture_->button)) {
        cancel_drag(); // A dialog took the release.
    }
    if (!gesture_) {
        hover(event.position());
        return;
    }
    const QPointF shift = event.position() - gesture_->last;
    const bool pans =
        gesture_->button == Qt::MiddleButton || gesture_->start.modifiers.testFlag(Qt::ShiftModifier);
    if (!gesture_->dragging) {
        if (shift.manhattanLength() < QApplication::startDragDistance() / 2.0) {
            return;
        }
        gesture_->dragging = true;
        stop_hovering();
        if (gesture_->button == Qt::LeftButton && !pans && !playback_.shows_step()) {
            gesture_->drag = tool_->drag_from(gesture_->start);
        }
    }
    gesture_->last = event.position();
    if (gesture_->drag) {
        gesture_->drag->move(event.position());
    } else {
        viewport_.move_camera([&](Camera& camera) { pans ? camera.pan(shift) : camera.turn(shift); });
    }
}

void Toolbox::release(const QMouseEvent& event) {
    if (!gesture_ || event.button() != gesture_->button) {
        return;
    }
    const Gesture gesture = *std::exchange(gesture_, std::nullopt);
    if (gesture.drag) {
        viewport_.set_preview({});
        gesture.drag->finish(event.position());
    } else if (!gesture.dragging && gesture.button != Qt::MiddleButton) {
        click(gesture);
    }
}

void Toolbox::click(const Gesture& gesture) {
    if (playback_.shows_step()) {
        playback_.leave();
        // The click was aimed at another picture, so it may select but not edit.
        if (!playback_.shows_step() && gesture.button == Qt::LeftButton) {
            tools_.front()->click(gesture.start);
        }
    } else if (gesture.button == Qt::RightButton) {
        if (const Selection item = viewport_.pick(gesture.start.point).item;
            !holds(document_.selection(), item)) {
            document_.select(item);
        }
        emit context_menu_wanted(viewport_.surface()->mapToGlobal(gesture.start.point.toPoint()));
    } else if (gesture.button == Qt::LeftButton) {
        gesture.second_click ? tool_->double_click(gesture.start) : tool_->click(gesture.start);
    }
}

void Toolbox::hover(QPointF point) {
    viewport_.surface()->setCursor(playback_.shows_step() ? Qt::ArrowCursor : tool_->hover(point));
}

void Toolbox::stop_hovering() {
    viewport_.point_at({});
    viewport_.set_preview({});
}

} // namespace ramify
