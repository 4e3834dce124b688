#include "core/graph/edits.h"
#include "core/sampling/fixes.h"

#include <algorithm>

namespace ramify {

Fix deletion_of(const Graph& graph, std::vector<int> edges) {
    std::vector<int> degrees(graph.nodes.size());
    for (const Edge& edge : graph.edges) {
        ++degrees[edge.source];
        ++degrees[edge.target];
    }
    Fix fix{.deleted_edges = std::move(edges)};
    for (const int edge : fix.deleted_edges) {
        for (const int node : {graph.edges[edge].source, graph.edges[edge].target}) {
            if (--degrees[node] == 0) {
                fix.deleted_nodes.push_back(node);
            }
        }
    }
    return fix;
}

void apply(const Fix& fix, Graph& graph) {
    for (const auto& [edge, label] : fix.relabelled) {
        graph.edges[edge].label = label;
    }
    remove_edges(graph, fix.deleted_edges);
    remove_nodes(graph, fix.deleted_nodes);
}

std::string describe(const Graph& graph, const Fix& fix) {
    const auto first_of = [&](int edge, std::size_t count) {
        return describe(graph, graph.edges[edge]) +
               (count > 1 ? " and " + std::to_string(count - 1) + " more" : "");
    };
    std::string line;
    if (!fix.relabelled.empty()) {
        const auto& [edge, label] = fix.relabelled[0];
        const bool alike = std::ranges::count(fix.relabelled, label, &std::pair<int, std::string>::second) ==
                           std::ssize(fix.relabelled);
        line = "Relabel " + first_of(edge, fix.relabelled.size()) + (alike ? " as " + label : "");
    }
    if (!fix.deleted_edges.empty()) {
        line += (line.empty() ? "Delete " : ", and delete ") +
                first_of(fix.deleted_edges[0], fix.deleted_edges.size());
    } else if (!fix.deleted_nodes.empty()) {
        line = "Delete node " + graph.nodes[fix.deleted_nodes[0]].id;
    }
    return line;
}

Fix fix_for(const Denoiser* denoiser, const RuleSet& rules, const Graph& graph, const Violation& violation) {
    const std::span one(&violation, 1);
    if (violation.rule == Rule::omega) {
        return fix_clashes(denoiser, rules, graph, one);
    }
    if (survives_deletion(violation.rule)) {
        return fix_structure(denoiser, rules, graph, one);
    }
    if (Fix renaming = fix_stray_labels(denoiser, rules, graph, one); !renaming.empty()) {
        return renaming;
    }
    return violation.edges.empty() ? Fix{.deleted_nodes = {violation.node}}
                                   : deletion_of(graph, violation.edges);
}

} // namespace ramify
