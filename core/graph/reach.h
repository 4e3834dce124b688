#pragma once

#include "core/graph/graph.h"

#include <span>

// What can be reached from a place in a graph.
namespace ramify {

/// Indices into a graph.
struct Part {
    std::vector<int> nodes;
    std::vector<int> edges;

    bool operator==(const Part&) const = default;
};

/// Edges in a row, joined by nodes that have no others. `nodes` has both ends, which are one in a ring.
using Chain = Part;

/// Every edge, in the longest chains there are. With `one_label`, a chain also ends where the label changes.
std::vector<Chain> chains_of(const Graph& graph, bool one_label);

/// The edges, sorted and each once, and the nodes that deleting them would leave alone.
Part with_inner_nodes(const Graph& graph, std::span<const int> edges);

/// The chains of one label that hold these edges.
Part branches_holding(const Graph& graph, std::span<const int> edges);

/// The components that hold any of `seeds`.
Part components_holding(const Graph& graph, const Part& seeds);

/// The edges of the shortest way between two nodes, in order. Empty if there is none.
std::vector<int> shortest_path(const Graph& graph, int from, int to);

/// The edge and all that hangs from it, away from the root. The root is on the side with the thicker edge or,
/// failing that, the greater length. Empty if the edge lies on a cycle.
Part beyond(const Graph& graph, int edge);

} // namespace ramify
