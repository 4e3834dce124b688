#include "core/rules/projector.h"

namespace ramify {

Projector::Projector(const Graph& graph, const RuleSet& rules)
    : rules_(rules), incident_(graph.nodes.size()), components_(graph.node_count()) {
    const std::vector<int> labels = rules.labels_of(graph);
    for (int e = 0; e < graph.edge_count(); ++e) {
        add(graph.edges[e].source, graph.edges[e].target, labels[e]);
    }
}

std::optional<Conflict> Projector::conflict(int source, int target, int label) {
    const Structure& structure = rules_.structure;
    if (structure.acyclic && components_.find(source) == components_.find(target)) {
        return Conflict{Rule::cycle};
    }
    for (const int node : {source, target}) {
        if (structure.max_degree && degree(node) + (source == target ? 2 : 1) > *structure.max_degree) {
            return Conflict{Rule::degree, incident_[node].empty() ? none : incident_[node].back().edge};
        }
    }
    for (const int node : {source, target}) {
        for (const End& end : incident_[node]) {
            if (rules_.omega.forbids(label, end.label)) {
                return Conflict{Rule::omega, end.edge};
            }
        }
    }
    return std::nullopt;
}

std::vector<Draw> Projector::propose(int source, int target, int resamples,
                                     const std::function<int()>& draw_label) {
    std::vector<Draw> draws;
    while (true) {
        const int label = draw_label();
        const Draw& draw = draws.emplace_back(Draw{label, conflict(source, target, label)});
        if (!draw.conflict) {
            add(source, target, label);
        }
        if (!draw.conflict || draw.conflict->rule != Rule::omega || std::ssize(draws) > resamples) {
            return draws;
        }
    }
}

int Projector::first_edge_towards(int source, int target) const {
    std::vector<bool> seen(incident_.size());
    std::vector<int> frontier{target};
    seen[target] = true;
    for (std::size_t next = 0; next < frontier.size(); ++next) {
        for (const End& end : incident_[frontier[next]]) {
            if (end.neighbour == source) {
                return source == target ? none : end.edge;
            }
            if (!seen[end.neighbour]) {
                seen[end.neighbour] = true;
                frontier.push_back(end.neighbour);
            }
        }
    }
    return none;
}

void Projector::add(int source, int target, int label) {
    incident_[source].push_back({edge_count_, label, target});
    incident_[target].push_back({edge_count_, label, source});
    components_.join(source, target);
    ++edge_count_;
}

} // namespace ramify
