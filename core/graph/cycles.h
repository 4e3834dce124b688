#pragma once

#include <utility>
#include <vector>

namespace ramify {

/// For each edge, given by its two ends, whether it lies on a cycle. Self-loops and parallel edges do.
std::vector<bool> on_cycles(int node_count, const std::vector<std::pair<int, int>>& edges);

} // namespace ramify
