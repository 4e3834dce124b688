#include "core/model/anchors.h"

#include "core/graph/topology.h"

#include <algorithm>
#include <utility>

namespace ramify {
namespace {

constexpr std::size_t anchors_for_an_end = 2;

/// The place on the link that is near the end and in line with its branch, and how badly it is so.
std::pair<float, Point> best_place(const Skeleton& skeleton, int end, const Point& heading,
                                   const Skeleton::Link& link) {
    constexpr int places = 12;
    const Point& start = skeleton.points[link.source];
    const Point stride = (skeleton.points[link.target] - start) / places;
    using Values = Eigen::Array<float, places - 1, 1>;
    const Values steps = Values::LinSpaced(1, places - 1);
    const Point first = start - skeleton.points[end];
    const Values distances =
        (first.squaredNorm() + steps * (2 * first.dot(stride) + steps * stride.squaredNorm())).max(0).sqrt();
    int best = 0;
    const float cost = (1.3F * distances - first.dot(heading) - steps * stride.dot(heading)).minCoeff(&best);
    return {cost, start + steps[best] * stride};
}

} // namespace

std::vector<Anchor> candidate_anchors(const Skeleton& skeleton, const std::vector<Pair>& pairs) {
    const Incidence incidence(skeleton.node_count(), skeleton.links);
    std::vector<std::vector<int>> near_links(skeleton.points.size());
    for (const auto& [a, b] : pairs) {
        for (const auto& [end, partner] : {Pair{a, b}, Pair{b, a}}) {
            if (incidence.degree(end) == 1) {
                near_links[end].insert(near_links[end].end(), incidence.at(partner).begin(),
                                       incidence.at(partner).end());
            }
        }
    }
    std::vector<Anchor> anchors;
    std::vector<std::pair<float, Anchor>> ranked;
    std::vector<int> tried_by(skeleton.links.size(), none);
    for (int end = 0; end < skeleton.node_count(); ++end) {
        const std::vector<int>& links = near_links[end];
        if (links.empty()) {
            continue;
        }
        const int base = skeleton.links[incidence.at(end)[0]].other_end(end);
        const Point heading = (skeleton.points[end] - skeleton.points[base]).normalized();
        ranked.clear();
        for (const int l : links) {
            if (const Skeleton::Link& link = skeleton.links[l];
                std::exchange(tried_by[l], end) != end && link.source != base && link.target != base) {
                const auto [cost, place] = best_place(skeleton, end, heading, link);
                ranked.emplace_back(cost, Anchor{end, l, place});
            }
        }
        const auto last = ranked.begin() + static_cast<long>(std::min(ranked.size(), anchors_for_an_end));
        std::ranges::partial_sort(
            ranked, last, {}, [](const auto& entry) { return std::pair(entry.first, entry.second.link); });
        std::for_each(ranked.begin(), last, [&](const auto& entry) { anchors.push_back(entry.second); });
    }
    return anchors;
}

} // namespace ramify
