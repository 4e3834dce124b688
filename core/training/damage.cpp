#include "core/training/damage.h"

#include "core/graph/topology.h"
#include "core/model/diffusion.h"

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

void add_islands(Skeleton& skeleton, Random& random) {
    for (int count = 1 + random.below(2); count > 0 && !skeleton.links.empty(); --count) {
        const Link like = skeleton.links[random.below(skeleton.links.size())];
        const Point start = skeleton.points[like.source] + 0.7F * random.normal3();
        skeleton.points.push_back(start);
        skeleton.points.emplace_back(start + 0.06F * random.normal3());
        skeleton.links.push_back(
            {skeleton.node_count() - 2, skeleton.node_count() - 1, like.label, like.radius});
    }
}

} // namespace ramify
