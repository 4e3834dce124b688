#pragma once

#include "core/model/skeleton.h"

// The edge network scores a few pairs for each node and not all of them, so its cost is linear in the nodes.
namespace ramify {

/// Two nodes, the lower index first.
using Pair = std::pair<int, int>;

/// Near neighbours, and Delaunay edges for the long branches that these miss. All pairs of a small graph.
std::vector<Pair> candidate_pairs(const std::vector<Point>& points);

/// The same, and all pairs among the nodes on the thickest links and the most remote ones. A trachea or a
/// main bronchus can be so long that neither kind of neighbour spans it.
std::vector<Pair> candidate_pairs(const Skeleton& skeleton);

/// What each node's role still lacks, given the links that it has.
std::vector<Role> open_roles(const Skeleton& skeleton, std::vector<Role> roles);

/// Near neighbours among the nodes that lack the same label. All pairs once few nodes lack anything.
std::vector<Pair> candidate_pairs(const std::vector<Point>& points, const std::vector<Role>& open);

} // namespace ramify
