#pragma once

#include "core/evaluation/completion_score.h"
#include "core/evaluation/divergence.h"
#include "core/sampling/sampler.h"
#include "core/training/data_set.h"

namespace ramify {

struct EvaluateOptions {
    GenerateOptions sampling; ///< Completion takes its seed and its k.
    int threads = 1;
    std::function<void(double)> on_progress = [](double) {}; ///< Called from any of the threads.
};

/// Each score is pooled over ten seeds.
struct CompletionReport {
    CompletionScore deletions;
    CompletionScore nearest_fragments; ///< The baseline, on the same deletions.
    CompletionScore breaks;
    CompletionScore lost_roots;
    int trials = 0;
    int lawful = 0;     ///< Trials with deletions that end with no violation of Omega or of the cycle rule.
    int left_alone = 0; ///< Whole graphs to which nothing was added.
    Confusion labelling;
};

CompletionReport evaluate_completion(const Denoiser& denoiser, const RuleSet& rules,
                                     const std::vector<Subject>& whole, const EvaluateOptions& options);

struct GenerationReport {
    std::vector<Graph> samples;
    std::vector<Graph> real;
    std::vector<Comparison> comparisons;
    std::vector<Comparison> floors; ///< What as many graphs drawn from the real ones get.
    int valid = 0;                  ///< Samples that meet every rule.
    int lawful = 0;                 ///< Samples that meet the rules that the projector can enforce.
    std::optional<int> plausible;
    std::optional<double> novelty;
    int redrawn = 0;     ///< Samples that were started over.
    long proposals = 0;  ///< Edges put to the projector,
    long rejected = 0;   ///< those that it rejected,
    long relabelled = 0; ///< and those that it let in with another label.
};

GenerationReport evaluate_generation(const Denoiser& denoiser, const RuleSet& rules, int count,
                                     const std::vector<Subject>& reference, const EvaluateOptions& options);

} // namespace ramify
