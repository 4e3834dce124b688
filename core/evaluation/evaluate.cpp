#include "core/evaluation/evaluate.h"

#include "core/graph/measures.h"
#include "core/sampling/parallel.h"

namespace ramify {

CompletionReport evaluate_completion(const Denoiser& denoiser, const RuleSet& rules,
                                     const std::vector<Graph>& whole, const EvaluateOptions& options) {
    constexpr int seeds = 10;
    CompletionReport report;
    std::mutex mutex;
    const int count = static_cast<int>(whole.size());
    const auto mend = [&](const Graph& graph) {
        return complete(denoiser, rules, graph, {options.seed, options.resamples}).graph;
    };
    for_each_index(seeds * count, options.threads, [&](int trial) {
        const Graph& graph = whole[trial % count];
        const Damaged deleted = with_deletions(graph, options.seed, trial);
        const Damaged broken = with_breaks(graph, options.seed, trial);
        const Graph refilled = mend(deleted.graph);
        const Graph bridged = mend(broken.graph);
        const bool left_alone = trial < count && mend(graph) == graph;
        const std::scoped_lock lock(mutex);
        tally(report.deletions, deleted, refilled);
        tally(report.breaks, broken, bridged);
        report.left_alone += left_alone ? 1 : 0;
        options.on_progress(static_cast<double>(trial) / (seeds * count));
    });
    return report;
}

GenerationReport evaluate_generation(const Denoiser& denoiser, const RuleSet& rules, int count,
                                     std::optional<int> nodes, const EvaluateOptions& options) {
    GenerationReport report{std::vector<Graph>(count)};
    std::mutex mutex;
    for_each_index(count, options.threads, [&](int index) {
        bool mended = false;
        const Watcher watcher{.on_step = [&](const Step& step, double /*progress*/) {
            mended |= step.act == Act::edges && std::holds_alternative<Removal>(step.event);
            if (const auto* proposal = std::get_if<Proposal>(&step.event)) {
                const std::scoped_lock lock(mutex);
                ++report.proposals;
                report.rejected += proposal->rejected() ? 1 : 0;
                report.relabelled += proposal->relabelled() ? 1 : 0;
            }
        }};
        const GenerateOptions sample{options.seed, static_cast<std::uint64_t>(index), nodes,
                                     options.resamples};
        report.samples[index] = generate(denoiser, rules, sample, watcher).graph;
        const bool valid = check(report.samples[index], rules).empty();
        const std::scoped_lock lock(mutex);
        report.valid += valid ? 1 : 0;
        report.mended += mended ? 1 : 0;
        options.on_progress(static_cast<double>(index) / count);
    });
    return report;
}

double median_diagonal(const std::vector<Graph>& graphs) {
    std::vector<double> diagonals;
    for (const Graph& graph : graphs) {
        const std::optional<Bounds> bounds = measure(graph).bounds;
        diagonals.push_back(bounds ? (bounds->max - bounds->min).norm() : 0);
    }
    std::ranges::sort(diagonals);
    return diagonals.empty() ? 0 : diagonals[diagonals.size() / 2];
}

} // namespace ramify
