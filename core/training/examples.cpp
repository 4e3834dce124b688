#include "core/training/examples.h"

#include "core/model/features.h"
#include "core/training/edge_example.h"

#include <algorithm>
#include <map>

namespace ramify {
namespace {

constexpr int nodes_in_a_batch = 640;
constexpr std::size_t few_graphs = 100;

void jitter(Skeleton& skeleton, double spread, Random& random) {
    for (Point& point : skeleton.points) {
        point += static_cast<float>(spread) * random.normal3();
    }
}

/// Segmentations differ in how thick they draw.
void vary_radii(Skeleton& skeleton, float overall, Random& random) {
    const float thickness = overall * random.normal();
    for (Skeleton::Link& link : skeleton.links) {
        link.radius *= std::exp(thickness + 0.05F * random.normal());
    }
}

} // namespace

Examples::Examples(std::vector<Skeleton> skeletons, const Anatomy& anatomy, const RuleSet& rules,
                   EdgeNoise noise)
    : skeletons_(std::move(skeletons)), augmentation_(anatomy, rules), tight_scan_(anatomy),
      label_count_(anatomy.label_count()), noise_(noise) {}

int Examples::draw_size(Random& random) const {
    const double whole = skeletons_[random.below(skeletons_.size())].node_count();
    const double fewest = Augmentation::fewest_after_pruning;
    // With plenty of graphs there is less need to make more by pruning.
    const double most = (skeletons_.size() < few_graphs ? 1.15 : 2.5) * whole;
    return static_cast<int>(whole <= fewest ? fewest : random.uniform(fewest, most));
}

Skeleton Examples::draw(int nodes, Random& random) const {
    Skeleton skeleton = skeletons_[random.below(skeletons_.size())];
    if (random.chance(0.5)) {
        augmentation_.mirror(skeleton);
    }
    augmentation_.prune(skeleton, nodes, random);
    return skeleton;
}

CoordinateBatch Examples::coordinate_batch(Random& random) const {
    CoordinateBatch batch;
    const int size = draw_size(random); // One for the batch, because attention pads to its largest graph.
    while (batch.input.nodes.count() < nodes_in_a_batch) {
        Skeleton skeleton = draw(size, random);
        const bool is_tree = skeleton.link_count() + 1 == skeleton.node_count();
        if (is_tree && skeletons_.size() < few_graphs &&
            skeleton.node_count() >= Augmentation::fewest_after_pruning - 1) {
            Augmentation::twist(skeleton, random);
        }
        Augmentation::warp(skeleton, 1, random);
        const std::vector<Role> roles = skeleton.roles();
        const bool refining = random.chance(0.6);
        if (!refining) {
            skeleton.links.clear();
        }
        // Refinement starts from little noise, and its time is best spent there.
        const float log_ratio = refining ? -2.5F + 0.7F * random.normal() : -0.6F + 1.2F * random.normal();
        const NoiseLevel level{std::clamp(std::exp(log_ratio), NoiseLevel::least, NoiseLevel::most)};
        for (Point& point : skeleton.points) {
            const Point epsilon = random.normal3();
            RowWriter(batch.velocities).put(level.velocity(point, epsilon));
            point = level.noised(point, epsilon);
        }
        append_coordinate_input(batch.input, skeleton, roles, level, label_count_);
    }
    return batch;
}

EdgeBatch Examples::edge_batch(Random& random) const {
    EdgeBatch batch{.label_count = label_count_};
    while (batch.input.nodes.count() < nodes_in_a_batch) {
        Skeleton skeleton = draw(draw_size(random), random);
        const bool small = skeleton.node_count() < Augmentation::fewest_after_pruning;
        const bool generating = noise_ == EdgeNoise::uniform || random.chance(small ? 0.12 : 0.25);
        if (!generating && random.chance(0.35)) {
            tight_scan_.apply(skeleton, random);
        }
        Augmentation::warp(skeleton, 1.4F, random);
        // Generated points are less exact than real ones.
        jitter(skeleton, random.uniform(0, generating ? 0.1 : 0.015), random);
        vary_radii(skeleton, generating ? 0 : 0.15F, random);
        normalise(skeleton);
        if (noise_ == EdgeNoise::uniform) {
            add_uniform_example(batch, skeleton, random);
        } else if (generating) {
            add_generation_example(batch, std::move(skeleton), small ? 0 : random.uniform(0, 0.1), random);
        } else if (random.chance(0.15)) {
            add_labelling_example(batch, std::move(skeleton), random);
        } else {
            add_completion_example(batch, std::move(skeleton), random);
        }
    }
    return batch;
}

std::vector<Census> Examples::censuses(Random& random) const {
    constexpr int draws = 300;
    std::map<std::map<Role, int>, double> frequencies;
    const auto count = [&](const Skeleton& skeleton, double frequency) {
        std::map<Role, int> roles;
        for (const Role& role : skeleton.roles()) {
            ++roles[role];
        }
        frequencies[roles] += frequency;
    };
    // Large graphs lose a few twigs even here, so that the prior is a spread and not a list of patients.
    const int passes = (draws + std::ssize(skeletons_) - 1) / std::ssize(skeletons_);
    for (int pass = 0; pass < 2 * ((passes + 1) / 2); ++pass) {
        for (Skeleton skeleton : skeletons_) {
            if (pass % 2 == 1) {
                augmentation_.mirror(skeleton);
            }
            augmentation_.prune(skeleton, static_cast<int>(skeleton.node_count() * random.uniform(0.9, 1)),
                                random);
            count(skeleton, 1);
        }
    }
    for (int pruned = 0; pruned < draws; ++pruned) {
        count(draw(draw_size(random), random), 0);
    }
    std::vector<Census> all;
    all.reserve(frequencies.size());
    for (const auto& [roles, frequency] : frequencies) {
        all.push_back({{roles.begin(), roles.end()}, frequency});
    }
    return all;
}

} // namespace ramify
