#include "ui/jobs/teaching.h"

#include "ui/document/playback.h"
#include "ui/jobs/recording.h"
#include "ui/text.h"

#include <algorithm>

namespace ramify {
namespace {

Contender contend(const Denoiser& denoiser, const RuleSet& rules, const GenerateOptions& options,
                  const Watcher& watcher) {
    Contender contender;
    const Graph graph = generate(denoiser, rules, options, recording_into(contender.run, watcher)).graph;
    for (const Step& step : contender.run.steps) {
        contender.tally.count(step);
    }
    const std::vector<Violation> violations = check(graph, rules);
    contender.clashes = static_cast<int>(std::ranges::count(violations, Rule::omega, &Violation::rule));
    contender.violations = static_cast<int>(violations.size());
    return contender;
}

/// The most telling kind of rejection, which shows all the draws.
bool runs_out_of_draws(const Step& step) {
    const Proposal* proposal = intervention_in(step);
    return proposal != nullptr && proposal->rejected() && std::ssize(proposal->refusals) > default_resamples;
}

Graph result_of(const Trajectory& run) {
    return run.graph_after(static_cast<int>(run.steps.size()));
}

QString what_the_rules_did(const Tally& tally) {
    return "Of " + counted(tally.proposed, "proposed edge") + ", the rules rejected " +
           QString::number(tally.rejected) + " and relabelled " + QString::number(tally.relabelled) + ".";
}

} // namespace

void start_comparison(Jobs& jobs, const GenerateOptions& options,
                      std::function<void(std::shared_ptr<const Contest>)> on_done) {
    jobs.sample("Comparing the samplers", [&jobs, options, on_done = std::move(on_done)](
                                              const Denoiser& denoiser, const RuleSet& rules,
                                              const Watcher& watcher) {
        const auto comparison = std::make_shared<Contest>(options);
        const auto add = [&](const QString& name, Method method, int resamples, const QString& explanation) {
            GenerateOptions own = options;
            own.method = method;
            own.resamples = resamples;
            own.variant = {}; // Only Ramify's sampler tries again until it has the variant.
            int told = 0;
            const auto on_step = [&](const Step& /*step*/, double progress) {
                const double overall = (static_cast<double>(comparison->contenders.size()) + progress) / 4;
                if (std::exchange(told, qRound(100 * overall)) != qRound(100 * overall)) {
                    jobs.post_progress(watcher.stop, overall);
                }
            };
            Contender& contender = comparison->contenders.emplace_back(
                contend(denoiser, rules, own, {.stop = watcher.stop, .on_step = on_step}));
            contender.name = name;
            contender.explanation = explanation;
        };
        const QString k = QString::number(options.resamples);
        add("ConStruct", Method::construct, 0,
            "Rejects edges that break the structure, and knows nothing of Omega");
        add("k = 0", Method::paper, 0, "Also rejects an edge whose label breaks Omega");
        add("Paper, k = " + k, Method::paper, options.resamples,
            "Lets such an edge draw up to " + counted(options.resamples, "more label") + " first");
        add("Ramify", Method::ramify, options.resamples,
            "Plans each node's edges, joins fragments and refines, in few steps");
        return [comparison, on_done] {
            on_done(comparison);
            return Report{"Seed " + QString::number(comparison->options.seed) +
                          ", generated under four samplers. Click one below to open and replay it."};
        };
    });
}

void start_replay(Jobs& jobs, std::shared_ptr<const Contest> comparison, int contender) {
    jobs.record("Replaying", [&jobs, comparison = std::move(comparison), contender](const Watcher& watcher) {
        const Contender& chosen = comparison->contenders.at(contender);
        retell(chosen.run, watcher);
        return [&document = jobs.document(), options = comparison->options, graph = result_of(chosen.run),
                summary = chosen.name + ": " + what_the_rules_did(chosen.tally)] {
            const Setup& setup = document.content().setup;
            adopt_sample(document, graph, sample_name(setup, options), setup);
            return Report{summary};
        };
    });
}

void start_noising(Jobs& jobs, std::uint64_t seed) {
    jobs.record("Adding noise", [seed, graph = jobs.document().content().graph](const Watcher& watcher) {
        if (graph->node_count() > most_generated_nodes) {
            throw Error("noising is shown for graphs of up to " + std::to_string(most_generated_nodes) +
                        " nodes");
        }
        add_noise(*graph, seed, watcher);
        return
            [] { return Report{"This is the noise that a model learns to undo. Your graph is unchanged."}; };
    });
}

void start_lesson(Jobs& jobs) {
    jobs.record("Searching for a run", [&jobs](const Watcher& watcher) -> Jobs::Outcome {
        // Arteries give the projector next to nothing to do, and so does our sampler, which plans each node.
        constexpr int most_seeds = 400;
        const std::string model = "airway";
        const auto denoiser = jobs.denoisers().get(model);
        const RuleSet& rules = denoiser->model().rules;
        for (GenerateOptions options{
                 .nodes = 64, .method = Method::paper, .point_steps = 16, .edge_steps = 10};
             options.seed < most_seeds; ++options.seed) {
            const Contender found = contend(*denoiser, rules, options, {watcher.stop});
            if (found.tally.relabelled == 0 || std::ranges::none_of(found.run.steps, runs_out_of_draws)) {
                continue;
            }
            retell(found.run, watcher);
            Report report{.summary = what_the_rules_did(found.tally),
                          .explanation = QString("This is a real run of the published sampler, in %1 edge "
                                                 "steps at seed %2; Ramify's own is seldom "
                                                 "turned down, and leaves no fragments. Press Next rejection "
                                                 "to go on, or Undo to get your graph back.")
                                             .arg(*options.edge_steps)
                                             .arg(options.seed)};
            return
                [&jobs, options, report, graph = result_of(found.run), setup = Setup{model, rules, rules}] {
                    adopt_sample(jobs.document(), graph, sample_name(setup, options), setup);
                    jobs.playback().seek_intervention();
                    return report;
                };
        }
        throw Error("none of " + std::to_string(most_seeds) +
                    " seeds gave both a rejection and a relabelling");
    });
}

} // namespace ramify
