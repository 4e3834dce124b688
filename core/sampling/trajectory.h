#pragma once

#include "core/rules/violations.h"

#include <variant>

namespace ramify {

/// The three acts of a run. Completion has only the second.
enum class Act { points, edges, refinement };

/// Every node moves.
struct Move {
    std::vector<Vec3> positions;
};

/// The model proposes an edge and the projector decides on it.
struct Proposal {
    /// A label that was turned down.
    struct Refusal {
        std::string label;
        Rule rule = Rule::omega;
        int edge = none; ///< What it clashed with, as an index into the graph just before this step.
    };

    Edge edge;                     ///< With the last label that was drawn.
    std::vector<Refusal> refusals; ///< In the order of the draws.
    bool accepted = false;         ///< If so, the edge joins the end of the graph's list.

    bool rejected() const { return !accepted; }
    bool relabelled() const { return accepted && !refusals.empty(); }
};

/// Edges are taken out so that they can be drawn again.
struct Removal {
    std::vector<int> edges; ///< Indices into the graph just before this step.
};

/// A node is put partway along an edge, for a link to land on. The edge keeps its index and now ends at the
/// node; its other half and the node join the ends of the graph's lists.
struct Split {
    int edge = none;
    Node node;
};

struct Step {
    Act act = Act::edges;
    std::variant<Move, Proposal, Removal, Split> event;
    bool forward = false; ///< A step of the noising process, not of a sampler.
};

/// Carries out a step. Samplers change their graph through this alone, so a replay cannot differ from the
/// run.
void apply(const Step& step, Graph& graph);

/// One line on what the step does to `before`; for a refusal, the rule and the edge that it clashed with.
std::string describe(const Step& step, const Graph& before);

/// The record of a run.
struct Trajectory {
    Graph start;
    std::vector<Step> steps;

    /// The graph after the first `count` steps.
    Graph graph_after(int count) const;

    /// The index of the first step from `first` on in which the projector rejected or relabelled an edge.
    std::optional<int> next_intervention(int first) const;
};

} // namespace ramify
