#include "core/graph/edits.h"

#include <algorithm>

namespace ramify {
namespace {

/// Returns the new index of each item, `none` for those removed.
template <class Item>
std::vector<int> remove_at(std::vector<Item>& items, std::span<const int> indices) {
    std::vector<int> moved_to(items.size());
    for (const int index : indices) {
        moved_to[index] = none;
    }
    int kept = 0;
    for (int index = 0; index < std::ssize(items); ++index) {
        if (moved_to[index] == none) {
            continue;
        }
        if (kept != index) {
            items[kept] = std::move(items[index]);
        }
        moved_to[index] = kept++;
    }
    items.resize(kept);
    return moved_to;
}

} // namespace

std::string unused_id(const Graph& graph) {
    for (int number = graph.node_count();; ++number) {
        if (std::string id = "n" + std::to_string(number);
            std::ranges::count(graph.nodes, id, &Node::id) == 0) {
            return id;
        }
    }
}

void remove_edges(Graph& graph, std::span<const int> edges) {
    remove_at(graph.edges, edges);
}

void split_edge(Graph& graph, int edge, Node node) {
    Edge rest = graph.edges[edge];
    rest.id.clear();
    rest.source = graph.edges[edge].target = graph.node_count();
    graph.nodes.push_back(std::move(node));
    graph.edges.push_back(std::move(rest));
}

void remove_nodes(Graph& graph, std::span<const int> nodes) {
    const std::vector<int> moved_to = remove_at(graph.nodes, nodes);
    for (Edge& edge : graph.edges) {
        edge.source = moved_to[edge.source];
        edge.target = moved_to[edge.target];
    }
    std::erase_if(graph.edges, [](const Edge& edge) { return edge.source == none || edge.target == none; });
}

} // namespace ramify
