#include "core/evaluation/evaluate.h"
#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "core/evaluation/divergence.h"
#include "core/training/data_set.h"

namespace ramify::cli {
namespace {

double rounded(double value) {
    return std::round(1000 * value) / 1000;
}

std::vector<Graph> load_folder(const Path& folder) {
    std::vector<Graph> graphs;
    for (Subject& subject : load_subjects(folder, warn)) {
        graphs.push_back(std::move(subject.graph));
    }
    return graphs;
}

Json describe(const CompletionScore& score) {
    return {{"precision", rounded(score.precision())},
            {"recall", rounded(score.recall())},
            {"f1", rounded(score.f1())}};
}

Json describe(const GenerationReport& report, const std::vector<Graph>& real) {
    Json kl;
    for (const auto& [name, nats] : divergences(real, report.samples)) {
        kl[name] = std::round(1e4 * nats) / 10;
    }
    return {{"samples", report.samples.size()},
            {"valid", report.valid},
            {"mended", report.mended},
            {"proposed_edges", report.proposals},
            {"rejected_edges", report.rejected},
            {"relabelled_edges", report.relabelled},
            {"median_diagonal", rounded(median_diagonal(report.samples))},
            {"real_median_diagonal", rounded(median_diagonal(real))},
            {"kl_x1000", kl}};
}

} // namespace

Status Evaluate::run() const {
    const Sampler sampler(*this);
    const std::vector<Graph> whole = load_folder(data);
    const std::vector<Graph> real = reference.empty() ? whole : load_folder(reference);
    EvaluateOptions options{seed, resamples, threads};

    options.on_progress = [](double fraction) { show_progress(fraction, "completing"); };
    const CompletionReport completion = evaluate_completion(sampler.denoiser, sampler.rules, whole, options);
    options.on_progress = [](double fraction) { show_progress(fraction, "generating"); };
    const GenerationReport generation =
        evaluate_generation(sampler.denoiser, sampler.rules, count, nodes, options);
    hide_progress();
    print({{"completion",
            {{"graphs", whole.size()},
             {"left_alone", completion.left_alone},
             {"deletions", describe(completion.deletions)},
             {"breaks", describe(completion.breaks)}}},
           {"generation", describe(generation, real)}},
          json);
    return done;
}

} // namespace ramify::cli
