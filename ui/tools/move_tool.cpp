#include "ui/tools/move_tool.h"

#include "ui/document/commands.h"
#include "ui/document/selections.h"
#include "ui/viewport/viewport.h"

namespace ramify {
namespace {

constexpr std::size_t most_previewed = 2'000;

class MoveDrag : public Drag {
public:
    MoveDrag(Document& document, Viewport& viewport, QPointF start)
        : document_(document), viewport_(viewport), moved_(document.selection()), start_(start) {
        const Graph& graph = document.graph();
        const std::vector<int> nodes = nodes_of(graph, moved_);
        const auto weight = [&](int node) { return std::ranges::binary_search(nodes, node) ? 1.0F : 0.0F; };
        for (const int node : moved_.nodes) {
            parts_.push_back({viewport.scene().node(node), 1, 1});
        }
        parts_.resize(std::min(parts_.size(), most_previewed / 2));
        for (int e = 0; e < graph.edge_count() && parts_.size() < most_previewed; ++e) {
            const Piece piece{viewport.scene().capsules[e], weight(graph.edges[e].source),
                              weight(graph.edges[e].target)};
            if (piece.start_follows + piece.end_follows > 0) {
                parts_.push_back(piece);
            }
        }
    }

    void move(QPointF point) override {
        const QVector3D shift = viewport_.camera().shift_for(point - start_);
        Preview preview;
        for (auto [capsule, start_follows, end_follows] : parts_) {
            capsule.start += start_follows * shift;
            capsule.end += end_follows * shift;
            capsule.marks = ghostly | pointed;
            capsule.opacity = 1;
            preview.capsules.push_back(capsule);
        }
        viewport_.set_preview(std::move(preview));
    }

    void finish(QPointF point) override {
        const QVector3D shift = viewport_.camera().shift_for(point - start_);
        document_.select(moved_);
        move_selection(document_, {shift.x(), shift.y(), shift.z()});
    }

private:
    struct Piece {
        Capsule capsule;
        float start_follows = 0;
        float end_follows = 0;
    };

    Document& document_;
    Viewport& viewport_;
    Selection moved_;
    QPointF start_;
    std::vector<Piece> parts_;
};

} // namespace

ActionSpec MoveTool::spec() const {
    return {"move",
            "&Move",
            {Qt::Key_M},
            "Drag a node, an edge or the selection across the screen. Esc cancels. A drag elsewhere turns."};
}

Qt::CursorShape MoveTool::hover(QPointF point) {
    return Tool::hover(point) == Qt::ArrowCursor ? Qt::ArrowCursor : Qt::SizeAllCursor;
}

std::unique_ptr<Drag> MoveTool::drag_from(Pointer pointer) {
    const Selection item = viewport_.pick(pointer.point).item;
    if (pointer.modifiers.testFlag(Qt::ControlModifier) || (item.nodes.empty() && item.edges.empty())) {
        return Tool::drag_from(pointer);
    }
    if (!holds(document_.selection(), item)) {
        document_.select(item);
    }
    return std::make_unique<MoveDrag>(document_, viewport_, pointer.point);
}

} // namespace ramify
