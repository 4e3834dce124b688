#include "core/evaluation/evaluate.h"

#include "core/evaluation/realism.h"
#include "core/graph/parallel.h"
#include "core/model/random.h"

namespace ramify {
namespace {

bool is_lawful(const std::vector<Violation>& violations) {
    return std::ranges::none_of(violations, survives_deletion, &Violation::rule);
}

Graph without_labels(Graph graph) {
    for (Edge& edge : graph.edges) {
        edge.label.clear();
    }
    return graph;
}

/// So that a label is scored alike in any spelling.
Graph canonical(Graph graph, const RuleSet& rules) {
    const std::vector<int> labels = rules.labels_of(graph);
    for (int e = 0; e < graph.edge_count(); ++e) {
        if (labels[e] != none) {
            graph.edges[e].label = rules.labels[labels[e]].name;
        }
    }
    return graph;
}

void compare_with_real(GenerationReport& report, const RuleSet& rules, const std::vector<Subject>& reference,
                       const EvaluateOptions& options) {
    std::vector<std::string> people;
    for (const Subject& subject : reference) {
        report.real.push_back(subject.graph);
        people.push_back(subject.person());
    }
    Random random(options.sampling.seed);
    std::vector<Graph> resample;
    for (const Graph& sample : report.samples) {
        resample.push_back(report.real[random.below(report.real.size())]);
        const std::vector<Violation> violations = check(sample, rules);
        report.valid += violations.empty() ? 1 : 0;
        report.lawful += is_lawful(violations) ? 1 : 0;
        if (const std::optional<bool> plausible = is_plausible(sample, rules)) {
            report.plausible = report.plausible.value_or(0) + (*plausible ? 1 : 0);
        }
    }
    report.comparisons = compare(report.real, report.samples);
    report.floors = compare(report.real, resample);
    report.novelty = novelty(report.samples, report.real, people, options.threads);
}

} // namespace

CompletionReport evaluate_completion(const Denoiser& denoiser, const RuleSet& rules,
                                     const std::vector<Subject>& whole, const EvaluateOptions& options) {
    constexpr int seeds = 10;
    const int count = static_cast<int>(whole.size());
    const std::uint64_t seed = options.sampling.seed;
    const RuleSet enforced = enforced_rules(rules, options.sampling.method);
    const auto mend = [&](const Graph& graph) {
        return complete(denoiser, enforced, graph, {seed, options.sampling.resamples}).graph;
    };
    CompletionReport report{.trials = seeds * count};
    std::mutex mutex;
    for_each_index(report.trials, denoiser.networks().callers(options.threads), [&](int trial) {
        const Graph graph = canonical(whole[trial % count].graph, rules);
        const Damaged deleted = with_deletions(graph, seed, trial);
        const Damaged broken = with_breaks(graph, seed, trial);
        const Damaged rootless = with_lost_roots(graph, seed, trial);
        const std::array mended{mend(deleted.graph), join_nearest_fragments(deleted), mend(broken.graph),
                                mend(rootless.graph)};
        const bool first_seed = trial < count;
        const bool left_alone = first_seed && mend(graph) == graph;
        const Graph labelled = first_seed ? label(denoiser, rules, without_labels(graph)).graph : Graph{};

        const std::scoped_lock lock(mutex);
        report.deletions.add(deleted, mended[0]);
        report.nearest_fragments.add(deleted, mended[1]);
        report.breaks.add(broken, mended[2]);
        report.lost_roots.add(rootless, mended[3]);
        report.lawful += is_lawful(check(mended[0], rules)) ? 1 : 0;
        report.left_alone += left_alone ? 1 : 0;
        for (int e = 0; e < labelled.edge_count(); ++e) {
            report.labelling.add(graph.edges[e].label, labelled.edges[e].label);
        }
        options.on_progress(1.0 * trial / report.trials);
    });
    return report;
}

GenerationReport evaluate_generation(const Denoiser& denoiser, const RuleSet& rules, int count,
                                     const std::vector<Subject>& reference, const EvaluateOptions& options) {
    GenerationReport report{std::vector<Graph>(count)};
    std::mutex mutex;
    for_each_index(count, denoiser.networks().callers(options.threads), [&](int index) {
        bool had_edges = false;
        bool redrawn = false;
        const Watcher watcher{.on_step = [&](const Step& step, double /*progress*/) {
            redrawn |= had_edges && step.act == Act::points;
            had_edges |= step.act == Act::edges;
            if (const auto* proposal = std::get_if<Proposal>(&step.event)) {
                const std::scoped_lock lock(mutex);
                ++report.proposals;
                report.rejected += proposal->rejected() ? 1 : 0;
                report.relabelled += proposal->relabelled() ? 1 : 0;
            }
        }};
        GenerateOptions sampling = options.sampling;
        sampling.index = index;
        report.samples[index] = generate(denoiser, rules, sampling, watcher).graph;
        const std::scoped_lock lock(mutex);
        report.redrawn += redrawn ? 1 : 0;
        options.on_progress(1.0 * index / count);
    });
    compare_with_real(report, rules, reference, options);
    return report;
}

} // namespace ramify
