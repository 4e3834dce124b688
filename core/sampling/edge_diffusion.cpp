
#include "core/sampling/pieces.h"
#include "core/sampling/stage.h"

#include <algorithm>

namespace ramify {
namespace {

/// The pairs that the posterior inserts in going from `step` to the one before, in random order.
std::vector<Guess> draw_insertions(const std::vector<Guess>& guesses, int step, int steps, Random& random) {
    std::vector<Guess> drawn;
    std::ranges::copy_if(guesses, std::back_inserter(drawn), [&](const Guess& guess) {
        return random.chance(insertion_chance(1.0 * step / steps, (step - 1.0) / steps, guess.chance));
    });
    std::ranges::shuffle(drawn, random.engine);
    return drawn;
}

/// If each label is one piece, the roles fix its number of loops: edges − nodes + 1.
std::vector<int> planned_loops(const Stage& stage) {
    std::vector<int> twice(stage.anatomy().labels.size(), 2);
    for (const Role& role : stage.roles) {
        for (std::size_t i = 0; i < role.size(); ++i) {
            twice[role[i]] += i > 0 && role[i] == role[i - 1] ? 1 : -1;
        }
    }
    for (int& loops : twice) {
        loops = stage.rules.structure.one_piece_per_label ? loops / 2 : std::numeric_limits<int>::max();
    }
    return twice;
}

/// Pairs are drawn independently, so several may claim a node's last place or a label's last loop. The first
/// gets it. Returns whether any link was added.
bool insert_within_plan(const Stage& stage, Linker& linker, const std::vector<Guess>& guesses,
                        std::vector<Role> open) {
    const std::vector<int> loops = planned_loops(stage);
    Pieces pieces(linker.skeleton(), stage.anatomy().label_count());
    const int before = linker.skeleton().link_count();
    for (const Guess& guess : guesses) {
        Role& first = open[guess.pair.first];
        Role& second = open[guess.pair.second];
        const auto here = std::ranges::find(first, guess.label);
        const auto there = std::ranges::find(second, guess.label);
        const bool one_loop_too_many =
            pieces.together(guess.pair, guess.label) && pieces.loops(guess.label) >= loops[guess.label];
        if (here != first.end() && there != second.end() && !one_loop_too_many &&
            linker.propose(guess, stage.random)) {
            first.erase(here);
            second.erase(there);
            pieces.add(linker.skeleton().links.back());
        }
    }
    return linker.skeleton().link_count() > before;
}

} // namespace

void diffuse_edges(const Stage& stage, int steps) {
    constexpr double least_chance = 0.1;
    Linker linker = stage.linker();
    for (int step = steps;; --step) {
        const EdgeQuestion question = EdgeQuestion::given_roles(linker.skeleton(), stage.roles);
        std::vector<Guess> guesses = linker.guess(question);
        if (step > 0) {
            insert_within_plan(stage, linker, draw_insertions(guesses, step, steps, stage.random),
                               question.open);
            continue;
        }
        std::erase_if(guesses, [&](const Guess& guess) { return guess.chance < least_chance; });
        std::ranges::stable_sort(guesses, std::greater{}, &Guess::chance);
        if (!insert_within_plan(stage, linker, guesses, question.open)) {
            return;
        }
    }
}

void diffuse_edges_as_published(const Stage& stage, int steps) {
    Linker linker = stage.linker();
    const EdgeQuestion question{candidate_pairs(linker.skeleton().points)};
    std::vector<Guess> guesses = linker.guess(question);
    for (int step = steps; step > 0; --step) {
        const std::vector<Guess> drawn = draw_insertions(guesses, step, steps, stage.random);
        for (const Guess& guess : drawn) {
            linker.propose(guess, stage.random);
        }
        if (!drawn.empty()) { // The network takes no time, so the same graph gets the same answer.
            guesses = linker.guess(question);
        }
    }
}

} // namespace ramify
