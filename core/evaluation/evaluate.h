#pragma once

#include "core/evaluation/completion_score.h"

namespace ramify {

struct EvaluateOptions {
    std::uint64_t seed = 0;
    int resamples = default_resamples;
    int threads = 1;
    std::function<void(double)> on_progress = [](double) {}; ///< Called from any of the threads.
};

struct CompletionReport {
    CompletionScore deletions; ///< Pooled over ten seeds, like `breaks`.
    CompletionScore breaks;
    int left_alone = 0; ///< Whole graphs to which nothing was added.
};

CompletionReport evaluate_completion(const Denoiser& denoiser, const RuleSet& rules,
                                     const std::vector<Graph>& whole, const EvaluateOptions& options);

struct GenerationReport {
    std::vector<Graph> samples;
    int valid = 0;       ///< Samples that meet every rule.
    int mended = 0;      ///< Samples in which links were drawn again to meet the connectivity rules.
    long proposals = 0;  ///< Edges put to the projector,
    long rejected = 0;   ///< those that it rejected,
    long relabelled = 0; ///< and those that it let in with another label.
};

GenerationReport evaluate_generation(const Denoiser& denoiser, const RuleSet& rules, int count,
                                     std::optional<int> nodes, const EvaluateOptions& options);

/// The median diagonal of the graphs' bounding boxes.
double median_diagonal(const std::vector<Graph>& graphs);

} // namespace ramify
