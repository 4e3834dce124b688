#pragma once

#include "core/graph/reach.h"

// Finds what thinning and tracing leave behind. Lengths are in the graph's unit.
namespace ramify {

/// The branches from a junction to a free end that are shorter than `length`. A junction keeps two branches
/// at least, so a forked tip keeps its longer prong and nothing gets shorter than it was.
Part spurs(const Graph& graph, double length);

/// The components whose edges add up to less than `length`, lone nodes too, but never the longest one.
Part small_fragments(const Graph& graph, double length);

/// The nodes inside chains without which no tube's axis and radius would stray by more than `tolerance`.
/// Junctions, ends and label changes stay, and so does enough of each cycle to keep it open.
std::vector<int> needless_nodes(const Graph& graph, double tolerance);

/// Removes nodes that lie inside chains of one label, and joins their neighbours. A joined edge has the mean
/// radius along its parts, the lowest of their confidences, and the id and attributes of the longest.
void dissolve_nodes(Graph& graph, std::span<const int> nodes);

} // namespace ramify
