#include "core/sampling/edge_diffusion.h"

#include "core/model/diffusion.h"

#include <algorithm>

namespace ramify {
namespace {

/// Counts the places that the roles leave open, at each node and in each component.
///
/// Connectivity does not survive deleting edges, so the projector cannot enforce it. It can be seen coming,
/// though: a component with no open place can never be joined to anything. Not using up the last place of a
/// component that still lacks something keeps a way open.
class Places {
public:
    Places(const Skeleton& skeleton, const std::vector<Role>& open, const std::vector<bool>& is_source,
           bool connected)
        : sets_(skeleton.node_count()), components_(skeleton.node_count()), connected_(connected) {
        const bool needs_source = std::ranges::count(is_source, true) > 0;
        for (const Role& role : open) {
            at_node_.push_back(static_cast<int>(role.size()));
            parts_.push_back({at_node_.back(), !needs_source || std::ranges::any_of(role, [&](int l) {
                                  return is_source[l];
                              })});
        }
        for (const Skeleton::Link& link : skeleton.links) {
            merge(link.source, link.target).fed |= is_source[link.label];
        }
    }

    bool allow(Pair pair) {
        const auto [a, b] = pair;
        const Part& first = parts_[sets_.find(a)];
        const Part& second = parts_[sets_.find(b)];
        const bool joins = &first != &second;
        const bool seals = first.places + (joins ? second.places : 0) == 2;
        const bool lacks = (!first.fed && !second.fed) || (connected_ && components_ > (joins ? 2 : 1));
        return at_node_[a] > 0 && at_node_[b] > 0 && !(seals && lacks);
    }

    void fill(Pair pair) {
        --at_node_[pair.first];
        --at_node_[pair.second];
        merge(pair.first, pair.second).places -= 2;
    }

private:
    struct Part {
        int places;
        bool fed; ///< It holds a source, or is going to, or needs none.
    };

    Part& merge(int a, int b) {
        const Part first = parts_[sets_.find(a)];
        const Part second = parts_[sets_.find(b)];
        if (sets_.join(a, b)) {
            --components_;
            parts_[sets_.find(a)] = {first.places + second.places, first.fed || second.fed};
        }
        return parts_[sets_.find(a)];
    }

    DisjointSets sets_;
    std::vector<int> at_node_;
    std::vector<Part> parts_; ///< Valid at the root of each set.
    int components_;
    bool connected_;
};

} // namespace

void diffuse_edges(Linker& linker, const RuleSet& rules, const Anatomy& anatomy,
                   const std::vector<Role>& roles, int steps, Random& random,
                   const std::function<void()>& on_step) {
    std::vector<bool> is_source;
    for (const LabelStatistics& label : anatomy.labels) {
        const int found = rules.find(label.name);
        is_source.push_back(found != none && rules.labels[found].source);
    }
    for (int step = steps;; --step) {
        on_step();
        const std::vector<Role> open = open_roles(linker.skeleton(), roles);
        std::vector<Guess> guesses = linker.guess(candidate_pairs(linker.skeleton().points, open), open);
        const auto lack_a_label = [&](const Guess& guess) {
            const Role& other = open[guess.pair.second];
            return std::ranges::find_first_of(open[guess.pair.first], other) != open[guess.pair.first].end();
        };
        if (step > 0) {
            const double time = static_cast<double>(step) / steps;
            std::erase_if(guesses, [&](const Guess& guess) {
                return !random.chance(insertion_chance(time, time - 1.0 / steps, guess.chance));
            });
            std::ranges::shuffle(guesses, random.engine);
        } else {
            std::erase_if(guesses, std::not_fn(lack_a_label));
            std::ranges::stable_sort(guesses, std::greater{}, &Guess::chance);
        }
        Places places(linker.skeleton(), open, is_source, rules.structure.connected);
        bool grew = false;
        for (const Guess& guess : guesses) {
            if (places.allow(guess.pair) && linker.propose(guess, random)) {
                places.fill(guess.pair);
                grew = true;
            }
        }
        if (step <= 0 && !grew) {
            return;
        }
    }
}

} // namespace ramify
