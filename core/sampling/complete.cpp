#include "core/graph/junction_view.h"
#include "core/sampling/linker.h"
#include "core/sampling/mismatch.h"

#include <algorithm>

namespace ramify {
namespace {

constexpr int most_calls = 40;

/// Adds the surest of the likely links and leaves the others for the next call, which sees more of the
/// graph. Returns how many links were likely.
std::size_t add_surest(Linker& linker, std::vector<Guess> guesses, Random& random) {
    constexpr double likely = 0.5;
    constexpr double certain = 0.98;
    std::erase_if(guesses, [](const Guess& guess) { return guess.chance <= likely; });
    std::ranges::stable_sort(guesses, std::greater{}, &Guess::chance);
    std::vector<bool> changed(linker.skeleton().points.size());
    for (std::size_t g = 0; g < guesses.size() && (3 * g < guesses.size() || guesses[g].chance > certain);
         ++g) {
        // Two guesses for one node may be rivals, each made without knowing of the other.
        const auto [a, b] = guesses[g].pair;
        if (!changed[a] && !changed[b] && linker.propose(guesses[g], random)) {
            changed[a] = true;
            changed[b] = true;
        }
    }
    return guesses.size();
}

} // namespace

Sample complete(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph,
                const CompleteOptions& options, const Watcher& watcher) {
    Run run(graph, watcher);
    JunctionView view = junction_view(graph);
    Random random(options.seed);
    Linker linker(denoiser, rules, run, view.graph, std::move(view.original_node), Linker::Manner::likeliest,
                  options.resamples);
    const std::vector<Pair> candidates = candidate_pairs(linker.skeleton().points);
    for (int call = 0; call < most_calls; ++call) {
        run.reach(1 - std::pow(0.8, call));
        if (add_surest(linker, linker.guess(candidates, {}), random) == 0) {
            break;
        }
    }
    return {std::move(run).finish(), mismatches(view.graph, denoiser.model().anatomy, rules)};
}

} // namespace ramify
