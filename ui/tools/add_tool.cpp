#include "ui/tools/add_tool.h"

#include "ui/document/commands.h"
#include "ui/viewport/viewport.h"

namespace ramify {

ActionSpec AddTool::spec() const {
    return {"add",
            "&Add",
            {Qt::Key_D},
            "Click in space, on an edge or on a node to draw from the selected node. Esc ends the line."};
}

Qt::CursorShape AddTool::hover(QPointF point) {
    Tool::hover(point);
    const Scene& scene = viewport_.scene();
    const QVector3D end = to_floats(place_at(point).position);
    Capsule next{end, scene.plain_radius, end, ghostly, to_vector(LabelColors::neutral)};
    if (const int from = line_end(document_); from != none) {
        next = scene.node(from);
        next.end = end;
        next.marks = ghostly;
    }
    viewport_.set_preview({{next}});
    return Qt::CrossCursor;
}

void AddTool::click(Pointer pointer) {
    if (pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
        Tool::click(pointer);
    } else {
        draw_to(document_, place_at(pointer.point));
    }
}

Place AddTool::place_at(QPointF point) const {
    const Graph& graph = document_.graph();
    const auto [item, along] = viewport_.pick(point);
    if (!item.nodes.empty()) {
        return {.position = graph.nodes[item.nodes[0]].position, .node = item.nodes[0]};
    }
    if (!item.edges.empty()) {
        const Edge& edge = graph.edges[item.edges[0]];
        if (along == 0 || along == 1) { // On its round end, where a new node would lie on the old one.
            const int end = along == 0 ? edge.source : edge.target;
            return {.position = graph.nodes[end].position, .node = end};
        }
        return {.position = (1 - along) * graph.nodes[edge.source].position +
                            along * graph.nodes[edge.target].position,
                .edge = item.edges[0]};
    }
    const int from = line_end(document_);
    const Scene& scene = viewport_.scene();
    const QVector3D position =
        viewport_.camera().position_at(point, from == none ? scene.box.centre : scene.node(from).start);
    return {.position = {position.x(), position.y(), position.z()}};
}

} // namespace ramify
