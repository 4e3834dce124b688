#include "core/sampling/trajectory.h"

#include "core/graph/edits.h"

#include <cmath>

namespace ramify {
namespace {

std::string reason(const Proposal::Refusal& refusal, const Graph& before) {
    const std::string other = refusal.edge == none ? "" : describe(before, before.edges[refusal.edge]);
    switch (refusal.rule) {
    case Rule::omega:
        return "Omega forbids " + refusal.label + " to meet " + other;
    case Rule::cycle:
        return "it would close a cycle" + (other.empty() ? "" : " with " + other);
    default:
        return "the largest degree is reached" + (other.empty() ? "" : " with " + other);
    }
}

std::string describe_proposal(const Proposal& proposal, const Graph& before) {
    const std::string edge = describe(before, proposal.edge);
    if (proposal.rejected()) {
        const std::size_t draws = proposal.refusals.size();
        return "Rejected " + edge + (draws > 1 ? " after " + std::to_string(draws) + " draws: " : ": ") +
               reason(proposal.refusals.back(), before);
    }
    if (proposal.relabelled()) {
        return "Relabelled to " + edge + ": " + reason(proposal.refusals.front(), before);
    }
    const std::optional<double> confidence = proposal.edge.confidence;
    return "Added " + edge +
           (confidence ? ", confidence " + std::to_string(std::lround(100 * *confidence)) + "%" : "");
}

} // namespace

void apply(const Step& step, Graph& graph) {
    if (const auto* move = std::get_if<Move>(&step.event)) {
        for (int node = 0; node < graph.node_count(); ++node) {
            graph.nodes[node].position = move->positions[node];
        }
    } else if (const auto* removal = std::get_if<Removal>(&step.event)) {
        remove_edges(graph, removal->edges);
    } else if (const auto* split = std::get_if<Split>(&step.event)) {
        split_edge(graph, split->edge, split->node);
    } else if (const auto& proposal = std::get<Proposal>(step.event); proposal.accepted) {
        graph.edges.push_back(proposal.edge);
    }
}

std::string describe(const Step& step, const Graph& before) {
    if (const auto* proposal = std::get_if<Proposal>(&step.event)) {
        return describe_proposal(*proposal, before);
    }
    if (const auto* removal = std::get_if<Removal>(&step.event)) {
        const std::size_t count = removal->edges.size();
        return "Took out " +
               (count == 1 ? describe(before, before.edges[removal->edges[0]])
                           : std::to_string(count) + " edges") +
               (step.forward ? "" : " to draw again");
    }
    if (const auto* split = std::get_if<Split>(&step.event)) {
        return "Split " + describe(before, before.edges[split->edge]) + " for a branch to join it";
    }
    if (step.forward) {
        return "The points drown in noise";
    }
    if (step.act == Act::edges) {
        return "Spare nodes move to the forks that lack a twig";
    }
    return step.act == Act::points ? "The points condense out of noise" : "The nodes move to fit their edges";
}

Graph Trajectory::graph_after(int count) const {
    Graph graph = start;
    for (int step = 0; step < count; ++step) {
        apply(steps[step], graph);
    }
    return graph;
}

std::optional<int> Trajectory::next_intervention(int first) const {
    for (int step = first; step < std::ssize(steps); ++step) {
        const auto* proposal = std::get_if<Proposal>(&steps[step].event);
        if (proposal != nullptr && !proposal->refusals.empty()) {
            return step;
        }
    }
    return std::nullopt;
}

} // namespace ramify
