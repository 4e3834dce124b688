#pragma once

#include "core/graph/graph.h"

namespace ramify {

/// A graph as models see it: one straight edge for each densely sampled branch.
struct JunctionView {
    Graph graph;
    std::vector<std::vector<int>> original_edges; ///< For each edge of the view, its chain in the full graph.
    std::vector<int> original_node;               ///< For each node of the view, its index in the full graph.

    /// For each of the full graph's edges, the edge of the view that it is part of.
    std::vector<int> branch_of_each(int edge_count) const;
};

/// Contracts densely sampled chains and nothing else. Junctions, ends, isolated nodes, label changes and the
/// nodes of degree 2 that a deleted edge leaves behind all stay, because links attach there.
JunctionView junction_view(const Graph& graph);

/// The junction view, with the attributes of all that stays as it was.
Graph simplified(const Graph& graph);

} // namespace ramify
