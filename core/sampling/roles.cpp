#include "core/sampling/roles.h"

#include <algorithm>

namespace ramify {
namespace {

const Census& draw_census(const Anatomy& anatomy, std::optional<int> nodes, Random& random) {
    std::vector<int> gaps;
    for (const Census& census : anatomy.censuses) {
        gaps.push_back(nodes ? std::abs(census.node_count() - *nodes) : 0);
    }
    // Large graphs seldom share a size, so those of nearly the right size take part too.
    const int widest_gap = std::ranges::min(gaps) + nodes.value_or(0) / 25;
    std::vector<double> weights;
    for (std::size_t c = 0; c < gaps.size(); ++c) {
        weights.push_back(gaps[c] > widest_gap ? 0 : anatomy.censuses[c].frequency + (nodes ? 0.5 : 0));
    }
    return anatomy.censuses[random.weighted(weights)];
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

std::vector<Role> draw_roles(const Anatomy& anatomy, std::optional<int> nodes, Random& random) {
    std::vector<Role> roles;
    for (const auto& [role, count] : draw_census(anatomy, nodes, random).roles) {
        roles.insert(roles.end(), count, role);
    }
    std::ranges::shuffle(roles, random.engine);
    if (nodes) {
        resize(roles, *nodes, commonest_end_label(roles, anatomy.label_count()));
    }
    return roles;
}

} // namespace ramify
