#include "core/evaluation/evaluate.h"
#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "core/evaluation/html_report.h"
#include "core/evaluation/realism.h"

#include <sstream>

namespace ramify::cli {
namespace {

double rounded(double value) {
    return std::round(1000 * value) / 1000;
}

Json describe(const Confusion& confusion) {
    return {{"balanced_accuracy", rounded(confusion.balanced_accuracy())},
            {"macro_f1", rounded(confusion.macro_f1())}};
}

Json describe(const CompletionScore& score) {
    return {{"precision", rounded(score.precision())},
            {"recall", rounded(score.recall())},
            {"f1", rounded(score.f1())},
            {"calibration_error", rounded(score.calibration_error())},
            {"split_edges", score.split_edges()}};
}

Json describe(const CompletionReport& report, std::size_t graphs) {
    Json deletions = describe(report.deletions);
    deletions.update({{"trials", report.trials},
                      {"no_omega_or_cycle_violation", report.lawful},
                      {"all_pairs", describe(report.deletions.pairs())},
                      {"nearest_fragments_f1", rounded(report.nearest_fragments.f1())}});
    return {{"graphs", graphs},
            {"left_alone", report.left_alone},
            {"deletions", deletions},
            {"breaks", describe(report.breaks)},
            {"lost_roots", describe(report.lost_roots)}};
}

Json describe(const std::vector<Comparison>& comparisons) {
    Json divergences;
    for (const Comparison& comparison : comparisons) {
        divergences[comparison.name] = std::round(1e4 * comparison.divergence()) / 10;
    }
    return divergences;
}

Json describe(const GenerationReport& report) {
    return {{"samples", report.samples.size()},
            {"valid", report.valid},
            {"no_omega_or_cycle_violation", report.lawful},
            {"plausible", report.plausible ? Json(*report.plausible) : Json()},
            {"redrawn", report.redrawn},
            {"novelty", report.novelty ? Json(rounded(*report.novelty)) : Json()},
            {"proposed_edges", report.proposals},
            {"rejected_edges", report.rejected},
            {"relabelled_edges", report.relabelled},
            {"median_diagonal", rounded(median_diagonal(report.samples))},
            {"real_median_diagonal", rounded(median_diagonal(report.real))},
            {"kl_x1000", describe(report.comparisons)},
            {"kl_x1000_of_a_resample", describe(report.floors)}};
}

} // namespace

Status Evaluate::run() const {
    const Sampler sampler(*this);
    const std::vector<Subject> whole = load_subjects(data, sampler.rules, warn);
    const std::vector<Subject> real =
        reference.empty() ? whole : load_subjects(reference, sampler.rules, warn);
    EvaluateOptions how{options, threads};
    Json scores = Json::object();
    if (!generation_only && sampler.denoiser.model().edge_noise == EdgeNoise::deletion) {
        how.on_progress = [](double fraction) { show_progress(fraction, "completing"); };
        const CompletionReport report = evaluate_completion(sampler.denoiser, sampler.rules, whole, how);
        scores["completion"] = describe(report, whole.size());
        scores["labelling"] = describe(report.labelling);
    }
    GenerationReport generation;
    if (count > 0) {
        how.on_progress = [](double fraction) { show_progress(fraction, "generating"); };
        generation = evaluate_generation(sampler.denoiser, sampler.rules, count, real, how);
        scores["generation"] = describe(generation);
    }
    hide_progress();
    print(std::cout, scores, json);
    if (!html.empty()) {
        std::ostringstream text;
        print(text, scores, false);
        write_file(html,
                   html_report("Ramify: " + model + " on " + data, text.str(), generation, sampler.rules));
    }
    return done;
}

} // namespace ramify::cli
