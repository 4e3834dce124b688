#include "core/sampling/bridging.h"

#include "core/rules/projector.h"
#include "core/sampling/gaps.h"

#include <algorithm>

namespace ramify {
namespace {

/// The labels that a bridge between these two edges may take, the best first.
std::vector<std::string> labels_between(const Edge& from, const Edge& to, const RuleSet& rules) {
    const auto names_a_vessel = [&](const Edge& edge) {
        const int label = rules.find(edge.label);
        return label != none && !rules.labels[label].least_radius;
    };
    if (names_a_vessel(from) && names_a_vessel(to) && rules.find(from.label) != rules.find(to.label)) {
        return {};
    }
    std::vector<std::string> labels{from.label};
    for (const Label& label : rules.labels) {
        if (label.least_radius) {
            labels.push_back(label.name);
        }
    }
    return labels;
}

} // namespace

bool is_dense(const Graph& graph, const JunctionView& view) {
    return graph.node_count() > 2 * view.graph.node_count();
}

int bridge_gaps(Run& run, const RuleSet& rules, const CompleteOptions& options, double least_chance) {
    const Graph& graph = run.graph();
    DisjointSets components(graph.node_count());
    for (const Edge& edge : graph.edges) {
        components.join(edge.source, edge.target);
    }
    const Incidence incidence(graph.node_count(), graph.edges);
    const std::set<int> chosen(options.only.begin(), options.only.end());
    Projector projector(graph, rules);
    int added = 0;
    for (const auto& [end, landing, chance, radius] : Gaps(graph).bridges(least_chance)) {
        run.pause_point();
        // A bridge that lands a few samples along from a rejected one is the same bridge.
        const Link link{graph.nodes[end], graph.nodes[landing], true};
        const auto repeats = [&](const Link& rejected) { return same_ends(rejected, link); };
        if (components.find(end) == components.find(landing) || incidence.degree(landing) == 0 ||
            (!chosen.empty() && !chosen.contains(end) && !chosen.contains(landing)) ||
            std::ranges::any_of(options.rejected, repeats)) {
            continue;
        }
        const Edge& from = graph.edges[incidence.at(end)[0]];
        const std::optional<double> known_radius = from.radius ? std::optional(radius) : std::nullopt;
        for (const std::string& label : labels_between(from, graph.edges[incidence.at(landing)[0]], rules)) {
            if (!projector.conflict(end, landing, rules.find(label))) {
                projector.add(end, landing, rules.find(label));
                components.join(end, landing);
                run.take({Act::edges, Proposal{.edge = {end, landing, label, known_radius,
                                                        std::round(1000 * chance) / 1000},
                                               .accepted = true}});
                ++added;
                break;
            }
        }
    }
    return added;
}

} // namespace ramify
