#include "core/training/edge_example.h"

#include "core/model/features.h"
#include "core/training/damage.h"

#include <map>

namespace ramify {
namespace {

using Link = Skeleton::Link;

// In a graph this small every link is a major one.
constexpr int few_nodes = 40;

void ask_attributes(EdgeBatch& batch, int row, const Link& shown, const Link& truth) {
    if (shown.label == none) {
        batch.labelled_pairs.push_back(row);
        batch.labels.push_back(truth.label);
    }
    if (shown.radius == 0 && truth.radius > 0) {
        batch.sized_pairs.push_back(row);
        batch.radii.values.push_back(encode_radius(truth.radius));
    }
}

void ask_link(EdgeBatch& batch, int row, const Link* truth) {
    batch.asked_pairs.push_back(row);
    batch.is_edge.values.push_back(truth == nullptr ? 0 : 1);
    if (truth != nullptr) {
        ask_attributes(batch, row, {}, *truth);
    }
}

/// Adds the input. Asks whether each pair from row `first_asked` of it on is among the `wanted` links, and
/// whether each anchor is among the `roots`.
void pose(EdgeBatch& batch, const Skeleton& shown, const EdgeQuestion& question, int first_asked,
          const std::vector<Link>& wanted, const std::vector<LostRoot>& roots = {}) {
    const int first_node = batch.input.nodes.count();
    const Arcs& ends = batch.input.pair_ends;
    int row = ends.count() + first_asked;
    append_edge_input(batch.input, shown, question, batch.label_count);
    std::map<Pair, const Link*> by_ends;
    for (const Link& link : wanted) {
        by_ends[std::minmax(first_node + link.source, first_node + link.target)] = &link;
    }
    for (; row < ends.count() - std::ssize(question.anchors); ++row) {
        const auto found = by_ends.find(std::minmax(ends.from[row], ends.to[row]));
        ask_link(batch, row, found == by_ends.end() ? nullptr : found->second);
    }
    for (const Anchor& anchor : question.anchors) {
        const Link& host = shown.links[anchor.link];
        const auto found = std::ranges::find_if(roots, [&](const LostRoot& root) {
            return root.link.source == anchor.end && root.host == Pair(std::minmax(host.source, host.target));
        });
        ask_link(batch, row++, found == roots.end() ? nullptr : &found->link);
    }
}

/// Hides a share of the labels, and at times radii, and asks for them.
void hide_attributes(EdgeBatch& batch, Skeleton& skeleton, double unlabelled, Random& random) {
    const double unsized = random.chance(0.12) ? random.uniform(0, 3) : 0;
    int row = batch.input.pair_ends.count();
    for (Link& link : skeleton.links) {
        const Link truth = link;
        link.label = random.chance(unlabelled) ? none : link.label;
        link.radius = random.chance(unsized) ? 0 : link.radius;
        ask_attributes(batch, row++, link, truth);
    }
}

} // namespace

void add_generation_example(EdgeBatch& batch, Skeleton skeleton, double misplaced, Random& random) {
    const std::vector<Role> roles = skeleton.roles();
    for (int node = 0; node < skeleton.node_count(); ++node) {
        if (random.chance(misplaced)) {
            skeleton.points[node] = skeleton.points[random.below(roles.size())] + 0.15F * random.normal3();
            std::erase_if(skeleton.links,
                          [&](const Link& link) { return link.source == node || link.target == node; });
        }
    }
    const std::vector<Link> missing = delete_links(skeleton, random.uniform(), random);
    pose(batch, skeleton, EdgeQuestion::given_roles(skeleton, roles), skeleton.link_count(), missing);
}

void add_completion_example(EdgeBatch& batch, Skeleton skeleton, Random& random) {
    std::vector<Link> missing;
    std::vector<LostRoot> roots;
    const double kind = random.uniform();
    if (kind > 0.92 && skeleton.node_count() > few_nodes) {
        missing = delete_major_links(skeleton, 1 + random.below(6), random);
    } else if (kind > 0.36) {
        missing = delete_links(skeleton, random.uniform(0, random.chance(0.15) ? 1 : 0.45), random);
    }
    if (kind > 0.16 && kind < 0.4) {
        const std::vector<Link> gaps = break_links(skeleton, random.uniform(0.02, 0.2), random);
        // A mended break leaves two nodes of degree 2, which must not be taken for forks that lost a branch.
        const double mended = random.uniform(-1, 1.5);
        for (const Link& gap : gaps) {
            (random.chance(mended) ? skeleton.links : missing).push_back(gap);
        }
    }
    if (kind > 0.07 && kind < 0.24) {
        roots = lose_roots(skeleton, random.uniform(0.03, 0.25), random);
    }
    if (random.chance(0.06)) {
        add_islands(skeleton, random);
    }
    hide_attributes(batch, skeleton, random.chance(0.1) ? random.uniform(0, 3) : 0, random);
    pose(batch, skeleton, EdgeQuestion::without_roles(skeleton, candidate_pairs(skeleton)),
         skeleton.link_count(), missing, roots);
}

void add_labelling_example(EdgeBatch& batch, Skeleton skeleton, Random& random) {
    std::vector<Link> missing;
    if (random.chance(0.25)) {
        missing = break_links(skeleton, random.uniform(0, 0.1), random);
    }
    hide_attributes(batch, skeleton, random.uniform(0.1, 2), random);
    pose(batch, skeleton, {candidate_pairs(skeleton.points)}, skeleton.link_count(), missing);
}

void add_uniform_example(EdgeBatch& batch, const Skeleton& skeleton, Random& random) {
    const EdgeQuestion question{.pairs = candidate_pairs(skeleton.points),
                                .uniform_time = static_cast<float>(random.uniform(0.001, 1))};
    std::map<Pair, int> clean;
    for (const Link& link : skeleton.links) {
        clean[std::minmax(link.source, link.target)] = link.label;
    }
    Skeleton noisy{skeleton.points};
    for (const Pair& pair : question.pairs) {
        int label = clean.contains(pair) ? clean[pair] : none;
        if (!random.chance(survival_chance(question.uniform_time))) {
            label = random.below(batch.label_count + 1) - 1;
        }
        if (label != none) {
            noisy.links.push_back({pair.first, pair.second, label});
        }
    }
    pose(batch, noisy, question, 0, skeleton.links);
}

} // namespace ramify
