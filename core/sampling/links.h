#pragma once

#include "core/sampling/trajectory.h"

namespace ramify {

/// A link that completion offers. It names its ends and does not index them, so it outlasts edits.
struct Link {
    Node source;
    Node target;
    bool partway = false; ///< The target is a new node, on the edge that passes through its position.
    std::string label;
    std::optional<double> radius;
    double confidence = 0;

    bool operator==(const Link&) const = default;
};

/// The links that a run of complete() added, in order.
std::vector<Link> links_of(const Trajectory& completion);

/// Whether the two join the same places, whatever their labels and confidences.
bool same_ends(const Link& a, const Link& b);

/// The links whose ends the graph has where they were, and has not joined yet.
std::vector<Link> still_open(const Graph& graph, std::vector<Link> links);

/// Adds those of the links that are still open, and splits edges for those that land partway. Returns the
/// indices of their edges.
std::vector<int> add_links(Graph& graph, const std::vector<Link>& links);

} // namespace ramify
