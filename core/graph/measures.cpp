#include "core/graph/measures.h"

#include "core/graph/topology.h"

namespace ramify {

Measures measure(const Graph& graph) {
    Measures measures{.nodes = graph.node_count(), .edges = graph.edge_count()};
    measures.components = Components(measures.nodes, graph.edges).count();
    measures.cycles = measures.edges - measures.nodes + measures.components;
    for (const Edge& edge : graph.edges) {
        measures.total_length += graph.length(edge);
    }
    for (const Node& node : graph.nodes) {
        const Bounds so_far = measures.bounds.value_or(Bounds{node.position, node.position});
        measures.bounds = Bounds{so_far.min.cwiseMin(node.position), so_far.max.cwiseMax(node.position)};
    }
    return measures;
}

double length_of(const Graph& graph, std::span<const int> edges) {
    double length = 0;
    for (const int edge : edges) {
        length += graph.length(graph.edges[edge]);
    }
    return length;
}

} // namespace ramify
