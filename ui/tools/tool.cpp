#include "ui/tools/tool.h"

#include "ui/document/selections.h"
#include "ui/viewport/viewport.h"

namespace ramify {
namespace {

class BoxDrag : public Drag {
public:
    BoxDrag(Document& document, Viewport& viewport, Pointer start)
        : document_(document), viewport_(viewport), start_(start) {}

    void move(QPointF point) override { viewport_.set_preview({.box = box_to(point)}); }

    void finish(QPointF point) override {
        const Selection boxed = viewport_.pick(box_to(point));
        const bool adds = start_.modifiers.testFlag(Qt::ControlModifier);
        document_.select(adds ? united(document_.selection(), boxed) : boxed);
    }

private:
    QRectF box_to(QPointF point) const { return QRectF(start_.point, point).normalized(); }

    Document& document_;
    Viewport& viewport_;
    Pointer start_;
};

} // namespace

ActionSpec Tool::spec() const {
    return {"select",
            "&Select",
            {Qt::Key_S},
            "Click selects, double-click a branch, Shift+click a path, Ctrl+drag a box. Drag turns."};
}

Qt::CursorShape Tool::hover(QPointF point) {
    const Selection item = viewport_.pick(point).item;
    viewport_.point_at(item);
    return item.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor;
}

void Tool::click(Pointer pointer) {
    const Selection item = viewport_.pick(pointer.point).item;
    if (pointer.modifiers.testFlag(Qt::ControlModifier)) {
        document_.select(toggled(document_.selection(), item));
    } else if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        const Selection path = path_between(document_.graph(), document_.selection(), item);
        document_.select(united(united(document_.selection(), path), item));
    } else {
        document_.select(item);
    }
}

void Tool::double_click(Pointer pointer) {
    if (const Selection item = viewport_.pick(pointer.point).item; !item.edges.empty()) {
        const Selection branch = selection_of(branches_holding(document_.graph(), item.edges));
        document_.select(united(document_.selection(), branch));
    }
}

std::unique_ptr<Drag> Tool::drag_from(Pointer pointer) {
    return pointer.modifiers.testFlag(Qt::ControlModifier) ? box_from(pointer) : nullptr;
}

std::unique_ptr<Drag> Tool::box_from(Pointer pointer) {
    return std::make_unique<BoxDrag>(document_, viewport_, pointer);
}

ActionSpec BoxTool::spec() const {
    return {"box",
            "&Box",
            {Qt::Key_X},
            "Drag a box to select all that lies in it, at any depth. Ctrl adds. Right drag turns."};
}

Qt::CursorShape BoxTool::hover(QPointF point) {
    Tool::hover(point);
    return Qt::CrossCursor;
}

} // namespace ramify
