#pragma once

#include "core/graph/graph.h"

namespace ramify {

/// A chain of edges with one label, from a junction, an end or a change of label to the next.
struct BranchMeasures {
    int from = none; ///< The node on the side of the root.
    int to = none;
    std::string label;
    int edges = 0;
    double length = 0;
    double chord = 0;             ///< The straight distance between its ends.
    std::optional<double> radius; ///< The mean, by length, over the edges that have one.
    bool terminal = false;        ///< Nothing else touches `to`.

    int piece = 0;      ///< Its connected component. Those of one are listed together, the root first.
    int parent = none;  ///< The branch before it on a way to the root with the fewest branches.
    int generation = 0; ///< The junctions on that way.
    int strahler = 1;   ///< 1 without children, and one more where two of the highest order join.
    std::optional<double> angle; ///< Between its chord and its parent's, in degrees; 0 is straight on.

    /// Length over chord; empty for a loop.
    std::optional<double> tortuosity() const {
        return chord > 0 ? std::optional(length / chord) : std::nullopt;
    }
};

/// Every edge is in exactly one branch. The root of a piece is its thickest branch or, among equals, its
/// longest.
std::vector<BranchMeasures> measure_branches(const Graph& graph);

} // namespace ramify
