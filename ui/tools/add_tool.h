#pragma once

#include "ui/tools/tool.h"

namespace ramify {

struct Place;

/// Traces: each click makes a node, in space or on an edge, and joins it to the one that was selected.
class AddTool : public Tool {
public:
    using Tool::Tool;

    ActionSpec spec() const override;
    Qt::CursorShape hover(QPointF point) override;
    void click(Pointer pointer) override;
    void double_click(Pointer /*pointer*/) override {}

private:
    Place place_at(QPointF point) const;
};

} // namespace ramify
