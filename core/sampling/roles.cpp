#include "core/sampling/roles.h"

#include "core/graph/error.h"
#include "core/model/skeleton.h"

#include <algorithm>

namespace ramify {
namespace {

const Census& draw_census(const std::vector<const Census*>& censuses, std::optional<int> nodes,
                          Random& random) {
    std::vector<int> gaps;
    gaps.reserve(censuses.size());
    for (const Census* census : censuses) {
        gaps.push_back(nodes ? std::abs(census->node_count() - *nodes) : 0);
    }
    // Large graphs seldom share a size, so those of nearly the right size take part too.
    const int widest_gap = std::ranges::min(gaps) + nodes.value_or(0) / 25;
    std::vector<double> weights;
    weights.reserve(censuses.size());
    for (std::size_t c = 0; c < gaps.size(); ++c) {
        weights.push_back(gaps[c] > widest_gap ? 0 : censuses[c]->frequency + (nodes ? 0.5 : 1e-9));
    }
    return *censuses[random.weighted(weights)];
}

bool has_label(const Census& census, int label) {
    return std::ranges::any_of(
        census.roles, [&](const auto& counted) { return std::ranges::binary_search(counted.first, label); });
}

int commonest_end_label(const std::vector<Role>& roles, int label_count) {
    std::vector<int> ends(label_count);
    for (const Role& role : roles) {
        ends[role[0]] += role.size() == 1 ? 1 : 0;
    }
    return static_cast<int>(std::ranges::max_element(ends) - ends.begin());
}

/// Adds or takes off twigs, in ways that keep the number of links that a tree needs.
void resize(std::vector<Role>& roles, int nodes, int label) {
    const Role end{label};
    const Role fork(3, label);
    const auto has = [&](const Role& role) { return std::ranges::find(roles, role) != roles.end(); };
    while (std::ssize(roles) > nodes && has(end) && has(fork)) {
        roles.erase(std::ranges::find(roles, end));
        roles.erase(std::ranges::find(roles, fork));
    }
    while (std::ssize(roles) + 2 <= nodes) {
        roles.push_back(end);
        roles.push_back(fork);
    }
    if (std::ssize(roles) < nodes) {
        Role& host = has(fork) ? *std::ranges::find(roles, fork) : roles.back();
        host.insert(std::ranges::lower_bound(host, label), label);
        roles.push_back(end);
    }
    roles.resize(nodes); // Only far below the model's sizes is anything left to cut.
}

} // namespace

RolePrior::RolePrior(const Anatomy& anatomy, const RuleSet& rules, const Variant& variant)
    : anatomy_(anatomy), rules_(rules) {
    for (const auto& [names, present] : {std::pair{variant.with, true}, {variant.without, false}}) {
        for (const std::string& name : names) {
            const int label = model_labels({.edges = {{.label = name}}}, anatomy, rules)[0];
            if (label == none) {
                throw Error("the model has no label '" + name + "'");
            }
            wanted_.emplace_back(label, present);
        }
    }
    for (const Census& census : anatomy.censuses) {
        if (std::ranges::all_of(
                wanted_, [&](const auto& want) { return has_label(census, want.first) == want.second; })) {
            censuses_.push_back(&census);
        }
    }
    if (censuses_.empty()) {
        throw Error("the model was trained on no graph of this variant");
    }
}

std::vector<Role> RolePrior::draw(std::optional<int> nodes, Random& random) const {
    std::vector<Role> roles;
    for (const auto& [role, count] : draw_census(censuses_, nodes, random).roles) {
        roles.insert(roles.end(), count, role);
    }
    std::ranges::shuffle(roles, random.engine);
    if (nodes) {
        resize(roles, *nodes, commonest_end_label(roles, anatomy_.label_count()));
    }
    return roles;
}

bool RolePrior::keep_only_lawful() {
    const std::vector<int> rule_label = rule_labels(anatomy_, rules_);
    const auto unlawful = [&](const auto& counted) {
        const Role& role = counted.first;
        bool clash = std::ssize(role) > rules_.structure.max_degree.value_or(std::ssize(role));
        for (std::size_t a = 0; a < role.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                clash |= rules_.omega.forbids(rule_label[role[a]], rule_label[role[b]]);
            }
        }
        return clash;
    };
    std::vector<const Census*> lawful = censuses_;
    std::erase_if(lawful, [&](const Census* census) { return std::ranges::any_of(census->roles, unlawful); });
    if (lawful.empty()) {
        return false;
    }
    censuses_ = std::move(lawful);
    return true;
}

bool RolePrior::matches(const Graph& graph) const {
    return std::ranges::all_of(wanted_, [&](const auto& want) {
        return (std::ranges::count(graph.edges, anatomy_.labels[want.first].name, &Edge::label) > 0) ==
               want.second;
    });
}

} // namespace ramify
