#pragma once

#include "core/graph/graph.h"

#include <span>

namespace ramify {

/// An id that no node has.
std::string unused_id(const Graph& graph);

/// Removes edges by index and keeps every node. What stays keeps its order.
void remove_edges(Graph& graph, std::span<const int> edges);

/// Appends the node and makes the edge end there. The edge's other half is appended, without an id.
void split_edge(Graph& graph, int edge, Node node);

/// Removes nodes by index, with their edges. What stays keeps its order.
void remove_nodes(Graph& graph, std::span<const int> nodes);

} // namespace ramify
