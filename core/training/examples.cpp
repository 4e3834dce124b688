#include "core/training/examples.h"

#include "core/model/features.h"
#include "core/training/damage.h"

#include <algorithm>
#include <map>

namespace ramify {
namespace {

using Link = Skeleton::Link;

constexpr int nodes_in_a_batch = 640;

/// Does to a whole graph what segmentation does. Returns the missing links.
std::vector<Link> damage(Skeleton& skeleton, Random& random) {
    std::vector<Link> missing;
    const double kind = random.uniform();
    if (kind > 0.25) {
        missing = delete_links(skeleton, random.uniform(0, random.chance(0.12) ? 1 : 0.45), random);
    }
    if (kind > 0.05 && kind < 0.3) {
        const std::vector<Link> gaps = break_links(skeleton, random.uniform(0.02, 0.2), random);
        missing.insert(missing.end(), gaps.begin(), gaps.end());
    }
    if (random.chance(0.06)) {
        add_islands(skeleton, random);
    }
    return missing;
}

void hide_attributes(Skeleton& skeleton, Random& random) {
    const double unlabelled = random.chance(0.14) ? random.uniform(0, 3) : 0;
    const double unsized = random.chance(0.12) ? random.uniform(0, 3) : 0;
    for (Link& link : skeleton.links) {
        link.label = random.chance(unlabelled) ? none : link.label;
        link.radius = random.chance(unsized) ? 0 : link.radius;
    }
}

/// Asks the network for the label and the radius that pair `p` has in truth, unless it was shown them.
void ask_attributes(EdgeBatch& batch, int p, const Link& shown, const Link& truth) {
    if (shown.label == none) {
        batch.labelled_pairs.push_back(p);
        batch.labels.push_back(truth.label);
    }
    if (shown.radius == 0 && truth.radius > 0) {
        batch.sized_pairs.push_back(p);
        batch.radii.values.push_back(encode_radius(truth.radius));
    }
}

} // namespace

Examples::Examples(std::vector<Skeleton> skeletons, const Anatomy& anatomy, const RuleSet& rules)
    : skeletons_(std::move(skeletons)), augmentation_(anatomy, rules), label_count_(anatomy.label_count()) {}

int Examples::draw_size(Random& random) const {
    const double whole = skeletons_[random.below(skeletons_.size())].node_count();
    const double fewest = Augmentation::fewest_after_pruning;
    return static_cast<int>(whole <= fewest ? fewest : random.uniform(fewest, 1.15 * whole));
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
    const float strength = skeletons_.size() < 100 ? 1 : 0.5F;
    while (batch.input.nodes.count() < nodes_in_a_batch) {
        Skeleton skeleton = draw(size, random);
        Augmentation::warp(skeleton, strength, random);
        const std::vector<Role> roles = skeleton.roles();
        const bool refining = random.chance(0.5);
        if (!refining) {
            skeleton.links.clear();
        }
        const NoiseLevel level{std::clamp(std::exp((refining ? -1.3F : -0.7F) + 1.25F * random.normal()),
                                          NoiseLevel::least, NoiseLevel::most)};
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
        add_edge_example(batch, random);
    }
    return batch;
}

void Examples::add_edge_example(EdgeBatch& batch, Random& random) const {
    Skeleton skeleton = draw(draw_size(random), random);
    Augmentation::warp(skeleton, 1.4F, random);
    const bool generating = random.chance(0.35);
    // Generated points are less exact than real ones, and segmentations differ in how thick they draw.
    const double jitter = generating ? random.uniform(0, 0.08) : random.uniform(0, 0.015);
    const float thickness = std::exp((generating ? 0 : 0.12F) * random.normal());
    for (Point& point : skeleton.points) {
        point += static_cast<float>(jitter) * random.normal3();
    }
    for (Link& link : skeleton.links) {
        link.radius *= thickness * std::exp(0.05F * random.normal());
    }
    const std::vector<Role> roles = skeleton.roles();
    const std::vector<Link> missing =
        generating ? delete_links(skeleton, random.uniform(), random) : damage(skeleton, random);

    // The missing links ride along while the graph is scaled, so that their radii are scaled too.
    const int present = skeleton.link_count();
    skeleton.links.insert(skeleton.links.end(), missing.begin(), missing.end());
    normalise(skeleton);
    const std::vector<Link> truth = skeleton.links;
    skeleton.links.resize(present);

    const int first_node = batch.input.nodes.count();
    const int first_pair = batch.input.pair_ends.count();
    if (generating) {
        const std::vector<Role> open = open_roles(skeleton, roles);
        append_edge_input(batch.input, skeleton, candidate_pairs(skeleton.points, open), open, label_count_);
    } else {
        hide_attributes(skeleton, random);
        append_edge_input(batch.input, skeleton, candidate_pairs(skeleton.points), {}, label_count_);
    }

    std::map<Pair, Link> wanted;
    for (int l = 0; l < std::ssize(truth); ++l) {
        if (l < present) {
            ask_attributes(batch, first_pair + l, skeleton.links[l], truth[l]);
        } else {
            wanted[std::minmax(first_node + truth[l].source, first_node + truth[l].target)] = truth[l];
        }
    }
    const Arcs& ends = batch.input.pair_ends;
    for (int p = first_pair + present; p < ends.count(); ++p) {
        const auto found = wanted.find(std::minmax(ends.from[p], ends.to[p]));
        batch.absent_pairs.push_back(p);
        batch.is_edge.values.push_back(found == wanted.end() ? 0 : 1);
        if (found != wanted.end()) {
            ask_attributes(batch, p, {}, found->second);
        }
    }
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
