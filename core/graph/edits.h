#pragma once

#include "core/graph/graph.h"

#include <span>

namespace ramify {

/// An id that no node has.
std::string unused_id(const Graph& graph);

/// As many different ones as asked for.
std::vector<std::string> unused_ids(const Graph& graph, std::size_t count);

/// Removes edges by index and keeps every node. What stays keeps its order.
void remove_edges(Graph& graph, std::span<const int> edges);

/// Appends the node and makes the edge end there. The edge's other half is appended, without an id.
void split_edge(Graph& graph, int edge, Node node);

/// Removes nodes by index, with their edges. What stays keeps its order.
void remove_nodes(Graph& graph, std::span<const int> nodes);

/// Makes one node of several, at their centre, and returns it. It has the id and attributes of the earliest.
/// Edges between them go, and of those that would come to lie on each other only the thickest stays.
int merge_nodes(Graph& graph, std::span<const int> nodes);

/// Each of these nodes keeps its thickest edge. Its other edges get new ends, a little way off.
void pull_apart(Graph& graph, std::span<const int> nodes);

} // namespace ramify
