#include "core/training/damage.h"

#include "core/graph/topology.h"
#include "core/model/diffusion.h"

#include <algorithm>

namespace ramify {

using Link = Skeleton::Link;

std::vector<Link> delete_links(Skeleton& skeleton, double time, Random& random) {
    std::vector<Link> kept;
    std::vector<Link> deleted;
    for (const Link& link : skeleton.links) {
        (random.chance(survival_chance(time)) ? kept : deleted).push_back(link);
    }
    skeleton.links = std::move(kept);
    return deleted;
}

std::vector<Link> delete_major_links(Skeleton& skeleton, int count, Random& random) {
    std::vector<Link> deleted;
    while (std::ssize(deleted) < count && !skeleton.links.empty()) {
        std::vector<double> volumes;
        volumes.reserve(skeleton.links.size());
        for (const Link& link : skeleton.links) {
            volumes.push_back(1e-9 + skeleton.length(link) * link.radius * link.radius);
        }
        const auto chosen = skeleton.links.begin() + random.weighted(volumes);
        deleted.push_back(*chosen);
        skeleton.links.erase(chosen);
    }
    return deleted;
}

std::vector<Link> break_links(Skeleton& skeleton, double share, Random& random) {
    const Incidence incidence(skeleton.node_count(), skeleton.links);
    std::vector<Link> gaps;
    for (Link gap : delete_links(skeleton, share, random)) {
        if (random.chance(0.5)) {
            std::swap(gap.source, gap.target);
        }
        const Point start = skeleton.points[gap.source];
        const Point span = skeleton.points[gap.target] - start;
        const auto width = static_cast<float>(random.uniform(0.02, 0.6));
        const bool at_fork = incidence.degree(gap.source) > 2 && random.chance(0.3);
        const float from = at_fork ? 0 : static_cast<float>(random.uniform(0.15, 0.85)) * (1 - width);
        // Real branches curve away from their chord, and both sides of a narrow gap do so together.
        const Point bend = (at_fork ? 0 : 0.04F) * span.norm() * random.normal3();
        const auto stump = [&](int node, float along) {
            skeleton.points.emplace_back(start + along * span + bend +
                                         std::min(0.05F, width / 4) * span.norm() * random.normal3());
            skeleton.links.push_back(
                {node, skeleton.node_count() - 1, gap.label, gap.radius * std::exp(0.06F * random.normal())});
            return skeleton.node_count() - 1;
        };
        gap.source = at_fork ? gap.source : stump(gap.source, from);
        gap.target = stump(gap.target, from + width);
        gaps.push_back(gap);
    }
    return gaps;
}

std::vector<LostRoot> lose_roots(Skeleton& skeleton, double share, Random& random) {
    const Incidence incidence(skeleton.node_count(), skeleton.links);
    std::vector<bool> touched(skeleton.links.size());
    std::vector<LostRoot> roots;
    for (int fork = 0; fork < skeleton.node_count(); ++fork) {
        if (incidence.degree(fork) != 3 || !random.chance(share) ||
            std::ranges::any_of(incidence.at(fork), [&](int l) { return touched[l]; })) {
            continue;
        }
        std::vector<int> links(incidence.at(fork).begin(), incidence.at(fork).end());
        std::ranges::shuffle(links, random.engine);
        std::ranges::stable_sort(links, {}, [&](int l) { return skeleton.links[l].radius; });
        const Link lost = skeleton.links[links[0]];
        Link& child = skeleton.links[links[1]];
        Link& parent = skeleton.links[links[2]];
        if (child.label != parent.label) {
            continue;
        }
        for (const int l : links) {
            touched[l] = true;
        }
        parent = {parent.other_end(fork), child.other_end(fork), parent.label,
                  (parent.radius + child.radius) / 2};
        child.source = none;
        const Point span = skeleton.points[lost.other_end(fork)] - skeleton.points[fork];
        const auto cut = static_cast<float>(random.uniform(0.05, 0.5));
        skeleton.points[fork] += cut * span + std::min(0.05F, cut / 4) * span.norm() * random.normal3();
        roots.push_back({{fork, none, lost.label, lost.radius}, std::minmax(parent.source, parent.target)});
    }
    std::erase_if(skeleton.links, [](const Link& link) { return link.source == none; });
    return roots;
}

void add_islands(Skeleton& skeleton, Random& random) {
    for (int count = 1 + random.below(2); count > 0 && !skeleton.links.empty(); --count) {
        const Link like = skeleton.links[random.below(skeleton.links.size())];
        const Point start = skeleton.points[like.source] + 0.7F * random.normal3();
        skeleton.points.push_back(start);
        skeleton.points.emplace_back(start + 0.06F * random.normal3());
        if (random.chance(0.7)) { // Otherwise two specks.
            skeleton.links.push_back(
                {skeleton.node_count() - 2, skeleton.node_count() - 1, like.label, like.radius});
        }
    }
}

} // namespace ramify
