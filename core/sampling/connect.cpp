#include "core/sampling/pieces.h"
#include "core/sampling/stage.h"

#include <algorithm>

namespace ramify {
namespace {

/// The labels that each node has or is planned to have. None for an isolated node that is to stay so.
std::vector<Role> labels_to_join(const Stage& stage, const Skeleton& skeleton, bool isolated_nodes_too) {
    std::vector<Role> labels = skeleton.roles();
    for (std::size_t node = 0; node < labels.size(); ++node) {
        if (stage.region != nullptr && !(*stage.region)[node]) {
            labels[node].clear();
        } else if (isolated_nodes_too || !labels[node].empty()) {
            labels[node].insert(labels[node].end(), stage.roles[node].begin(), stage.roles[node].end());
        }
    }
    return labels;
}

/// Pairs within reach of each other, also when nodes of other labels lie between them.
std::vector<Pair> pairs_of_each_label(const Skeleton& skeleton, const std::vector<Role>& labels,
                                      int label_count) {
    std::set<Pair> pairs;
    Pieces pieces(skeleton, label_count);
    for (int label = 0; label < label_count; ++label) {
        std::vector<int> nodes;
        std::vector<Point> points;
        for (int node = 0; node < skeleton.node_count(); ++node) {
            if (std::ranges::count(labels[node], label) > 0) {
                nodes.push_back(node);
                points.push_back(skeleton.points[node]);
            }
        }
        if (std::ranges::any_of(nodes, [&](int node) { return !pieces.together({nodes[0], node}, label); })) {
            for (const auto& [a, b] : candidate_pairs(points)) {
                pairs.emplace(nodes[a], nodes[b]);
            }
        }
    }
    return {pairs.begin(), pairs.end()};
}

std::vector<Guess> likeliest_first(Linker& linker, std::vector<Pair> pairs) {
    std::vector<Guess> guesses = linker.guess({std::move(pairs)});
    std::ranges::stable_sort(guesses, std::greater{}, &Guess::chance);
    return guesses;
}

void join_pieces(const Stage& stage, Linker& linker, const std::vector<Role>& labels) {
    const int label_count = stage.anatomy().label_count();
    Pieces pieces(linker.skeleton(), label_count);
    for (Guess guess : likeliest_first(linker, pairs_of_each_label(linker.skeleton(), labels, label_count))) {
        const Role& shared = labels[guess.pair.first];
        const auto label = std::ranges::find_if(shared, [&](int l) {
            return std::ranges::count(labels[guess.pair.second], l) > 0 && !pieces.together(guess.pair, l) &&
                   linker.admits(guess.pair, l);
        });
        if (label != shared.end()) {
            guess.label = *label;
            guess.insist = true;
            linker.propose(guess, stage.random);
            pieces.add(linker.skeleton().links.back());
        }
    }
}

void join_components(const Stage& stage, Linker& linker, const std::vector<Role>& labels) {
    const Skeleton& skeleton = linker.skeleton();
    const std::vector<int> rule_label = rule_labels(stage.anatomy(), stage.rules);
    // Components that hold a source need no joining, so they count as joined to one extra node.
    const int supply = skeleton.node_count();
    DisjointSets sets(supply + 1);
    for (const Skeleton::Link& link : skeleton.links) {
        sets.join(link.source, link.target);
        if (const int label = rule_label[link.label];
            !stage.rules.structure.connected && label != none && stage.rules.labels[label].source) {
            sets.join(link.source, supply);
        }
    }
    for (const Guess& guess : likeliest_first(linker, candidate_pairs(skeleton.points))) {
        const auto [a, b] = guess.pair;
        if (!labels[a].empty() && !labels[b].empty() && sets.find(a) != sets.find(b) &&
            linker.admits(guess.pair, guess.label) && linker.propose(guess, stage.random)) {
            sets.join(a, b);
        }
    }
}

} // namespace

void join_fragments(const Stage& stage, bool isolated_nodes_too) {
    const Structure& structure = stage.rules.structure;
    if (check(stage.run.graph(), stage.rules).empty()) {
        return;
    }
    Linker linker = stage.linker();
    const std::vector<Role> labels = labels_to_join(stage, linker.skeleton(), isolated_nodes_too);
    if (structure.one_piece_per_label) {
        // The roles then hold every junction of two labels, and whole labels reach their sources.
        join_pieces(stage, linker, labels);
    } else {
        join_components(stage, linker, labels);
    }
}

} // namespace ramify
