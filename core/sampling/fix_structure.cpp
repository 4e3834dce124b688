#include "core/graph/cycles.h"
#include "core/graph/edits.h"
#include "core/graph/junction_view.h"
#include "core/rules/projector.h"
#include "core/sampling/fixes.h"
#include "core/sampling/opinion.h"

#include <algorithm>
#include <climits>

namespace ramify {
namespace {

/// The branches that might go: all on a cycle that a violation names, and all at a crowded node.
std::vector<int> suspects_of(const JunctionView& view, std::span<const Violation> violations,
                             int edge_count) {
    const Graph& graph = view.graph;
    const std::vector<int> branch_of = view.branch_of_each(edge_count);
    std::vector<std::pair<int, int>> ends;
    ends.reserve(graph.edges.size());
    for (const Edge& edge : graph.edges) {
        ends.emplace_back(edge.source, edge.target);
    }
    const std::vector<bool> cyclic = on_cycles(graph.node_count(), ends);
    DisjointSets tangles(graph.node_count());
    for (int branch = 0; branch < graph.edge_count(); ++branch) {
        if (cyclic[branch]) {
            tangles.join(ends[branch].first, ends[branch].second);
        }
    }
    std::vector<bool> named_tangle(graph.nodes.size());
    std::vector<bool> crowding(graph.edges.size());
    for (const Violation& violation : violations) {
        if (violation.rule == Rule::cycle) {
            named_tangle[tangles.find(ends[branch_of[violation.edges[0]]].first)] = true;
        } else if (violation.rule == Rule::degree) {
            for (const int edge : violation.edges) {
                crowding[branch_of[edge]] = true;
            }
        }
    }
    std::vector<int> suspects;
    for (int branch = 0; branch < graph.edge_count(); ++branch) {
        if (crowding[branch] || (cyclic[branch] && named_tangle[tangles.find(ends[branch].first)])) {
            suspects.push_back(branch);
        }
    }
    return suspects;
}

/// Most trusted first. A branch that clashes with Omega is doubly suspect, and its going mends that too.
std::vector<int> by_trust(const std::vector<int>& suspects, const Denoiser* denoiser, const RuleSet& rules,
                          const Graph& view) {
    constexpr double clash_penalty = 2;
    std::vector<double> trust(view.edges.size());
    const std::vector<double> scores = Opinion(denoiser, rules, view).trust(suspects);
    for (std::size_t i = 0; i < suspects.size(); ++i) {
        trust[suspects[i]] = scores[i];
    }
    for (const Violation& violation : check(view, {.labels = rules.labels, .omega = rules.omega})) {
        for (const int branch : violation.edges) {
            trust[branch] -=
                violation.rule == Rule::omega ? 2 * clash_penalty / std::ssize(violation.edges) : 0;
        }
    }
    std::vector<int> order = suspects;
    std::ranges::stable_sort(order, std::greater{}, [&](int branch) {
        return std::pair{trust[branch], -view.length(view.edges[branch])};
    });
    return order;
}

int thinnest(const Graph& graph, const std::vector<int>& chain) {
    const auto place = [&](const int& edge) { // Ties go to the middle.
        return std::pair{graph.edges[edge].radius.value_or(0),
                         std::abs(2 * (&edge - chain.data()) + 1 - std::ssize(chain))};
    };
    return *std::ranges::min_element(chain, {}, place);
}

} // namespace

CountedFix fix_structure(const Denoiser* denoiser, const RuleSet& rules, const Graph& graph,
                         std::span<const Violation> violations) {
    const auto any = [&](Rule rule) { return std::ranges::count(violations, rule, &Violation::rule) > 0; };
    if (!any(Rule::cycle) && !any(Rule::degree)) {
        return {};
    }
    const JunctionView view = junction_view(graph);
    const std::vector<int> suspects = suspects_of(view, violations, graph.edge_count());
    Graph rest = view.graph;
    remove_edges(rest, suspects);
    const RuleSet enforced{
        .structure = {.acyclic = any(Rule::cycle),
                      .max_degree = any(Rule::degree) ? rules.structure.max_degree : std::nullopt}};
    Projector projector(rest, enforced);
    const Incidence incidence(view.graph.node_count(), view.graph.edges);
    std::vector<bool> crowded(view.graph.nodes.size());
    for (int node = 0; node < view.graph.node_count(); ++node) {
        crowded[node] = incidence.degree(node) > enforced.structure.max_degree.value_or(INT_MAX);
    }
    std::vector<int> gone;
    int branches = 0;
    for (const int branch : by_trust(suspects, denoiser, rules, view.graph)) {
        const Edge& edge = view.graph.edges[branch];
        const std::optional<Conflict> conflict =
            projector.propose(edge.source, edge.target, 0, [] { return none; })[0].conflict;
        if (!conflict) {
            continue;
        }
        ++branches;
        const std::vector<int>& chain = view.original_edges[branch];
        if (conflict->rule == Rule::cycle && !crowded[edge.source] && !crowded[edge.target]) {
            gone.push_back(thinnest(graph, chain));
        } else {
            gone.insert(gone.end(), chain.begin(), chain.end());
        }
    }
    return {deletion_of(graph, std::move(gone)), 0, branches};
}

} // namespace ramify
