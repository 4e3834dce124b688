#include "core/training/augmentation.h"

#include "core/model/forest.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <numbers>

namespace ramify {
namespace {

using Link = Skeleton::Link;

class Pruning {
public:
    Pruning(Skeleton& skeleton, const Omega& omega)
        : skeleton_(skeleton), omega_(omega), at_(skeleton.points.size()) {
        for (int l = 0; l < skeleton.link_count(); ++l) {
            at_[skeleton.links[l].source].push_back(l);
            at_[skeleton.links[l].target].push_back(l);
        }
    }

    void run(int wanted, Random& random) {
        // Short, thin twigs go first, with enough chance that each pruning of a tree is another tree.
        std::vector<std::pair<float, int>> ends;
        const float length_weight = static_cast<float>(random.uniform(0, 0.4));
        for (int node = 0; node < skeleton_.node_count(); ++node) {
            if (at_[node].size() == 1) {
                const Link& twig = skeleton_.links[at_[node][0]];
                ends.emplace_back(std::log(twig.radius + 1e-4F) +
                                      length_weight * std::log(skeleton_.length(twig) + 1e-4F) +
                                      0.25F * random.normal(),
                                  node);
            }
        }
        std::ranges::sort(ends);
        int left = skeleton_.node_count();
        // The sturdiest ends stay whatever happens: one of them is the root.
        for (int i = 0; i < std::ssize(ends) * 19 / 20 && left > wanted; ++i) {
            left -= cut(ends[i].second, random);
        }
        std::erase_if(skeleton_.links, [](const Link& link) { return link.source == none; });
        drop_isolated_nodes(skeleton_);
    }

private:
    /// Returns how many nodes went.
    int cut(int end, Random& random) {
        const int twig = at_[end][0];
        const int fork = skeleton_.links[twig].other_end(end);
        std::vector<int> rest = at_[fork];
        std::erase(rest, twig);
        if (rest.size() < 2 || (rest.size() == 2 && !smooth(fork, rest[0], rest[1], random))) {
            return 0;
        }
        skeleton_.links[twig].source = none;
        at_[end].clear();
        at_[fork] = rest.size() == 2 ? std::vector<int>{} : rest;
        return rest.size() == 2 ? 2 : 1;
    }

    bool fits(int label, int node, int replaced) const {
        return std::ranges::none_of(at_[node], [&](int l) {
            return l != replaced && omega_.forbids(label, skeleton_.links[l].label);
        });
    }

    /// Replaces the two links left at a fork by one.
    bool smooth(int fork, int first, int second, Random& random) {
        if (skeleton_.length(skeleton_.links[first]) < skeleton_.length(skeleton_.links[second])) {
            std::swap(first, second);
        }
        const int a = skeleton_.links[first].other_end(fork);
        const int b = skeleton_.links[second].other_end(fork);
        if (std::ranges::any_of(at_[a],
                                [&](int l) { return a == b || skeleton_.links[l].other_end(a) == b; })) {
            return false;
        }
        for (const int donor : {first, second}) {
            const Link model = skeleton_.links[donor];
            if (fits(model.label, a, first) && fits(model.label, b, second)) {
                // A coarse scan also loses the far part of the twig that is left, or twigs would only grow.
                for (const int tip : {a, b}) {
                    if (at_[tip].size() == 1) {
                        skeleton_.points[tip] += static_cast<float>(random.uniform(0, 1)) *
                                                 (skeleton_.points[fork] - skeleton_.points[tip]);
                    }
                }
                skeleton_.links[first] = {a, b, model.label, model.radius};
                skeleton_.links[second].source = none;
                std::ranges::replace(at_[b], second, first);
                return true;
            }
        }
        return false;
    }

    Skeleton& skeleton_;
    const Omega& omega_;
    std::vector<std::vector<int>> at_; ///< The links at each node; none at a node that has gone.
};

} // namespace

Augmentation::Augmentation(const Anatomy& anatomy, const RuleSet& rules) {
    bool sided = false;
    for (int a = 0; a < anatomy.label_count(); ++a) {
        std::string name = anatomy.labels[a].name;
        for (int b = 0; b < anatomy.label_count(); ++b) {
            omega_.set(a, b, rules.omega.forbids(rules.find(name), rules.find(anatomy.labels[b].name)));
        }
        if (name.starts_with("L-") || name.starts_with("R-")) {
            name[0] = name[0] == 'L' ? 'R' : 'L';
            sided = true;
        }
        mirrored_label_.push_back(anatomy.find(name));
    }
    if (!sided || std::ranges::count(mirrored_label_, none) > 0 ||
        (anatomy.space != "LPS" && anatomy.space != "RAS")) {
        mirrored_label_.clear();
    }
}

void Augmentation::mirror(Skeleton& skeleton) const {
    if (mirrored_label_.empty()) {
        return;
    }
    for (Point& point : skeleton.points) {
        point.x() = -point.x();
    }
    for (Link& link : skeleton.links) {
        link.label = mirrored_label_[link.label];
    }
}

void Augmentation::prune(Skeleton& skeleton, int nodes, Random& random) const {
    nodes = std::max(nodes, fewest_after_pruning);
    if (skeleton.node_count() > nodes) {
        Pruning(skeleton, omega_).run(nodes, random);
    }
}

void Augmentation::twist(Skeleton& tree, Random& random) {
    const Forest forest(tree);
    const std::vector<Point> before = tree.points;
    std::vector<Eigen::Quaternionf> spins(before.size(), Eigen::Quaternionf::Identity());
    for (const int node : forest.order) {
        if (const int parent = forest.parent[node]; parent != none) {
            const Point stem = before[node] - before[parent];
            const float angle = 6.0F / forest.subtree_size[node] * random.normal();
            tree.points[node] =
                tree.points[parent] + std::exp(0.12F * random.normal()) * (spins[parent] * stem);
            spins[node] = (spins[parent] * Eigen::AngleAxisf(angle, stem.normalized())).normalized();
        }
    }
}

void Augmentation::warp(Skeleton& skeleton, float strength, Random& random) {
    const Point turn = 0.05F * strength * random.normal3();
    const Point stretch = (0.05F * strength * random.normal3()).array().exp();
    const Eigen::Matrix3f linear = Eigen::AngleAxisf(turn.norm(), turn.normalized()) * stretch.asDiagonal();
    for (const float frequency : {0.7F, 0.7F, 1.2F, 1.2F, 2.5F, 2.5F}) {
        const Point wave = frequency * random.normal3();
        const Point amplitude = 0.045F * strength / frequency * random.normal3();
        const auto phase = static_cast<float>(random.uniform(0, 2 * std::numbers::pi));
        for (Point& point : skeleton.points) {
            point += amplitude * std::sin(wave.dot(point) + phase);
        }
    }
    for (Point& point : skeleton.points) {
        point = linear * point;
    }
    centre(skeleton);
}

} // namespace ramify
