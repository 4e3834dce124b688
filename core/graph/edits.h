#pragma once

#include "core/graph/graph.h"

#include <span>

namespace ramify {

/// Removes edges by index and keeps every node. What stays keeps its order.
void remove_edges(Graph& graph, std::span<const int> edges);

/// Removes nodes by index, with their edges. What stays keeps its order.
void remove_nodes(Graph& graph, std::span<const int> nodes);

} // namespace ramify
