#pragma once

#include "core/graph/topology.h"
#include "core/rules/violations.h"

#include <functional>

namespace ramify {

/// Why an edge cannot be added.
struct Conflict {
    Rule rule = Rule::omega;
    int edge = none; ///< The edge that it clashes with, if one is to blame.

    bool operator==(const Conflict&) const = default;
};

/// One label tried for a proposed edge.
struct Draw {
    int label = none; ///< Index into the rule set.
    std::optional<Conflict> conflict;
};

/// Lets a graph grow only by edges that add no violation of Omega, the cycle rule or the degree rule.
/// Edges are numbered as in the graph, then in the order of their arrival. A proposal costs the degree of
/// its two ends. The rule set must outlive the projector.
class Projector {
public:
    /// The graph may break the rules already.
    Projector(const Graph& graph, const RuleSet& rules);

    std::optional<Conflict> conflict(int source, int target, int label);

    /// The paper's projection of one edge: takes a label from `draw_label`, and up to `resamples` more while
    /// only Omega is in the way. Returns every draw; the edge was added if the last one has no conflict.
    std::vector<Draw> propose(int source, int target, int resamples, const std::function<int()>& draw_label);

    /// Takes in an edge without asking.
    void add(int source, int target, int label);

    /// The first edge on a path from `source` to `target`, or `none`. Names the culprit of a cycle conflict,
    /// which conflict() leaves open because this search costs the size of the component.
    int first_edge_towards(int source, int target) const;

    int degree(int node) const { return static_cast<int>(incident_[node].size()); }

private:
    struct End {
        int edge;
        int label;
        int neighbour;
    };

    const RuleSet& rules_;
    std::vector<std::vector<End>> incident_;
    DisjointSets components_;
    int edge_count_ = 0;
};

} // namespace ramify
