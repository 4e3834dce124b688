#include "core/sampling/joining.h"

#include <algorithm>

namespace ramify {

Joining::Joining(const JunctionView& view, const Graph& graph, const std::vector<Fragment>& fragments)
    : view_(view), incidence_(view.graph.node_count(), view.graph.edges),
      components_(view.graph.node_count()) {
    for (const Edge& edge : view.graph.edges) {
        components_.join(edge.source, edge.target);
    }
    for (const Fragment& fragment : fragments) {
        std::set<int> nodes{fragment.violation.node};
        for (const int edge : fragment.violation.edges) {
            nodes.insert({graph.edges[edge].source, graph.edges[edge].target});
        }
        for (const int node : nodes) {
            const auto kept = std::ranges::lower_bound(view.original_node, node);
            if (kept != view.original_node.end() && *kept == node) {
                fragments_at_.emplace(kept - view.original_node.begin(), &fragment);
            }
        }
    }
}

bool Joining::wants(Guess& guess, Linker& linker) {
    const auto [a, b] = guess.pair;
    for (const auto& [inside, outside] : {Pair{a, b}, Pair{b, a}}) {
        const auto [first, last] = fragments_at_.equal_range(inside);
        for (auto entry = first; entry != last; ++entry) {
            const Fragment& fragment = *entry->second;
            Guess tried = guess;
            if (!mended_.contains(&fragment) && guess.chance >= fragment.least_chance &&
                leads_out(fragment, inside, outside, tried, linker.skeleton()) &&
                (tried.anchor || linker.admits(tried.pair, tried.label))) {
                chosen_ = &fragment;
                guess = tried;
                return true;
            }
        }
    }
    return false;
}

void Joining::note(const Guess& guess) {
    mended_.insert(chosen_);
    components_.join(guess.pair.first, guess.pair.second);
}

bool Joining::leads_out(const Fragment& fragment, int inside, int outside, Guess& guess,
                        const Skeleton& skeleton) {
    const auto [first, last] = fragments_at_.equal_range(outside);
    if (std::any_of(first, last, [&](const auto& entry) { return entry.second == &fragment; })) {
        return false;
    }
    if (fragment.violation.rule != Rule::one_piece) {
        return components_.find(inside) != components_.find(outside);
    }
    const auto in_piece = [&](int branch) {
        return std::ranges::binary_search(fragment.violation.edges, view_.original_edges[branch][0]);
    };
    guess.label = skeleton.links[*std::ranges::find_if(incidence_.at(inside), in_piece)].label;
    guess.insist = true;
    return guess.label != none && std::ranges::any_of(incidence_.at(outside), [&](int branch) {
               return skeleton.links[branch].label == guess.label;
           });
}

} // namespace ramify
