#pragma once

#include "ui/tools/tool.h"

namespace ramify {

/// Drags a node, an edge or the selection parallel to the screen. A drag from anywhere else turns the camera.
class MoveTool : public Tool {
public:
    using Tool::Tool;

    ActionSpec spec() const override;
    Qt::CursorShape hover(QPointF point) override;
    std::unique_ptr<Drag> drag_from(Pointer pointer) override;
};

} // namespace ramify
