#include "core/training/tight_scan.h"

#include "core/graph/topology.h"

#include <Eigen/Geometry>

#include <algorithm>

namespace ramify {
namespace {

using Link = Skeleton::Link;

/// Adds a node partway along a link, and a twig from there.
void add_twig(Skeleton& skeleton, int link, const Point& offset, int label, float radius, Random& random) {
    const Link host = skeleton.links[link];
    const auto along = static_cast<float>(random.uniform(0.2, 0.8));
    const Point root = (1 - along) * skeleton.points[host.source] + along * skeleton.points[host.target];
    const int fork = skeleton.node_count();
    skeleton.points.push_back(root);
    skeleton.points.emplace_back(root + offset);
    skeleton.links[link].target = fork;
    skeleton.links.push_back({fork, host.target, host.label, host.radius});
    skeleton.links.push_back({fork, fork + 1, label, radius});
}

void shorten_ends(Skeleton& skeleton, float millimetre, Random& random) {
    const Incidence incidence(skeleton.node_count(), skeleton.links);
    const double longest = random.uniform(10, 28);
    for (int end = 0; end < skeleton.node_count(); ++end) {
        if (incidence.degree(end) == 1) {
            const Point base = skeleton.points[skeleton.links[incidence.at(end)[0]].other_end(end)];
            const Point span = skeleton.points[end] - base;
            const float length =
                std::min(span.norm(), millimetre * static_cast<float>(random.uniform(3, longest)));
            // An artery leaves its fork in another direction than its chord does.
            const float bend = 0.1F + 0.35F * (1 - length / (span.norm() + 1e-6F));
            skeleton.points[end] = base + length * (span.normalized() + bend * random.normal3()).normalized();
        }
    }
}

/// Takes off one of the three thickest ends: a carotid or the basilar.
void lose_a_feeder(Skeleton& skeleton, Random& random) {
    const Incidence incidence(skeleton.node_count(), skeleton.links);
    std::vector<std::pair<float, int>> ends;
    for (int l = 0; l < skeleton.link_count(); ++l) {
        const Link& link = skeleton.links[l];
        if (incidence.degree(link.source) == 1 || incidence.degree(link.target) == 1) {
            ends.emplace_back(-link.radius, l);
        }
    }
    std::ranges::sort(ends);
    if (ends.size() > 3) {
        skeleton.links.erase(skeleton.links.begin() + ends[random.below(3)].second);
    }
}

} // namespace

TightScan::TightScan(const Anatomy& anatomy)
    : acom_(anatomy.find("Acom")), third_a2_(anatomy.find("3rd-A2")),
      millimetre_(static_cast<float>(1 / anatomy.size)) {
    // Whole brains reach the ophthalmic arteries, and are not what a tight scan holds.
    if (anatomy.unit != "mm" || anatomy.find("L-OA") != none) {
        acom_ = none;
    }
}

void TightScan::add_missing_label(Anatomy& anatomy, const RuleSet& rules) {
    if (const TightScan scan(anatomy);
        scan.acom_ != none && scan.third_a2_ == none && rules.find("3rd-A2") != none) {
        anatomy.labels.push_back(anatomy.labels[scan.acom_]);
        anatomy.labels.back().name = "3rd-A2";
    }
}

void TightScan::apply(Skeleton& skeleton, Random& random) const {
    if (acom_ == none) {
        return;
    }
    shorten_ends(skeleton, millimetre_, random);
    vary_anterior_arteries(skeleton, random);
    if (random.chance(0.15)) {
        lose_a_feeder(skeleton, random);
    }
    while (random.chance(0.5)) {
        const int link = random.below(skeleton.links.size());
        const Point offset =
            millimetre_ * static_cast<float>(random.uniform(1.5, 6)) * random.normal3().normalized();
        add_twig(skeleton, link, offset, skeleton.links[link].label,
                 skeleton.links[link].radius * static_cast<float>(random.uniform(0.35, 0.9)), random);
    }
    drop_isolated_nodes(skeleton);
    const Eigen::AngleAxisf tilt(0.22F * random.normal(), Point::UnitX());
    for (Point& point : skeleton.points) {
        point = tilt * point;
    }
}

void TightScan::vary_anterior_arteries(Skeleton& skeleton, Random& random) const {
    const auto found = std::ranges::find(skeleton.links, acom_, &Link::label);
    const Link acom = found == skeleton.links.end() ? Link{} : *found;
    const Incidence incidence(skeleton.node_count(), skeleton.links);
    int a1 = none;
    int a2 = none;
    const int side = random.chance(0.5) ? acom.source : acom.target;
    for (const int l : side == none ? std::span<const int>() : incidence.at(side)) {
        if (skeleton.links[l].label != acom_) {
            (incidence.degree(skeleton.links[l].other_end(side)) == 1 ? a2 : a1) = l;
        }
    }
    if (a1 == none || a2 == none) {
        return;
    }
    const double variant = random.uniform();
    if (variant < 0.25 && third_a2_ != none) {
        const Point span = skeleton.points[skeleton.links[a2].other_end(side)] - skeleton.points[side];
        add_twig(skeleton, static_cast<int>(found - skeleton.links.begin()),
                 span + 0.15F * span.norm() * random.normal3(), third_a2_, 0.8F * skeleton.links[a2].radius,
                 random);
    } else if (variant < 0.4) {
        skeleton.links.erase(skeleton.links.begin() + a1);
    } else if (variant < 0.65) { // The two arteries touch, and thinning finds no Acom between them.
        const int other = acom.other_end(side);
        skeleton.points[other] = (skeleton.points[other] + skeleton.points[side]) / 2;
        for (const int l : {a1, a2}) {
            skeleton.links[l] = {other, skeleton.links[l].other_end(side), skeleton.links[l].label,
                                 skeleton.links[l].radius};
        }
        skeleton.links.erase(found);
    }
}

} // namespace ramify
