#pragma once

#include "ui/widgets.h"

#include <QPointF>

#include <memory>

namespace ramify {

class Document;
class Viewport;

struct Pointer {
    QPointF point; ///< In the view's window.
    Qt::KeyboardModifiers modifiers;
};

/// A drag that a tool has taken from the camera. Only finish() edits, so dropping a drag cancels it.
class Drag {
public:
    virtual ~Drag() = default;
    virtual void move(QPointF point) = 0;
    virtual void finish(QPointF point) = 0;
};

/// What the left button does in the view. This one selects, and the others build on it.
class Tool {
public:
    Tool(Document& document, Viewport& viewport) : document_(document), viewport_(viewport) {}
    virtual ~Tool() = default;

    /// Its tip is the hint in the status bar.
    virtual ActionSpec spec() const;

    /// Returns the cursor to show.
    virtual Qt::CursorShape hover(QPointF point);
    virtual void click(Pointer pointer);

    /// Comes after click(), in place of a second one.
    virtual void double_click(Pointer pointer);

    /// Null leaves the drag to the camera.
    virtual std::unique_ptr<Drag> drag_from(Pointer pointer);

protected:
    /// Selects what lies in a box, and with Ctrl adds it to the selection.
    std::unique_ptr<Drag> box_from(Pointer pointer);

    Document& document_;
    Viewport& viewport_;
};

/// Drags a box without Ctrl.
class BoxTool : public Tool {
public:
    using Tool::Tool;

    ActionSpec spec() const override;
    Qt::CursorShape hover(QPointF point) override;
    std::unique_ptr<Drag> drag_from(Pointer pointer) override { return box_from(pointer); }
};

} // namespace ramify
