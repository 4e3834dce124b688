#include "core/graph/measures.h"
#include "core/io/rule_file.h"
#include "core/model/random.h"
#include "tests/support/graphs.h"
#include "tests/support/models.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void shipped_models_meet_their_presets_and_replay_exactly() {
        QCOMPARE(model_presets.names(), rule_presets.names());
        for (const std::string& name : model_presets.names()) {
            const RuleSet rules = load_rules(name);
            QCOMPARE(shipped(name).model().rules, rules);
            for (std::uint64_t index = 0; index < 5; ++index) {
                Trajectory trajectory;
                const Sample sample = generate(shipped(name), rules, {.index = index}, recorder(trajectory));
                QCOMPARE(check(sample.graph, rules), std::vector<Violation>{});
                QCOMPARE(sample.warnings, std::vector<std::string>{});
                QCOMPARE(trajectory.graph_after(static_cast<int>(trajectory.steps.size())), sample.graph);
                QCOMPARE(trajectory.steps.back().act, Act::refinement);
                QCOMPARE(sample_of(name, {.index = index}), sample.graph);
            }
        }
    }

    void seeds_and_indices_are_different_streams() {
        QVERIFY(sample_of("circle-of-willis", {1, 0}) != sample_of("circle-of-willis", {0, 1}));
        QVERIFY(sample_of("circle-of-willis", {1, 0}) != sample_of("circle-of-willis", {1, 1}));
    }

    void the_node_count_is_exact() {
        for (const std::string& name : model_presets.names()) {
            for (const int nodes : {2, 3, 16, 17, 64, 129}) {
                QCOMPARE(sample_of(name, {.nodes = nodes}).node_count(), nodes);
            }
        }
        const Measures tree = measure(sample_of("airway", {.nodes = 701}));
        QCOMPARE((std::tuple{tree.nodes, tree.components, tree.cycles}), (std::tuple{701, 1, 0}));
    }

    void any_edit_of_the_rules_is_obeyed() {
        Random random(1);
        for (std::uint64_t trial = 0; trial < 30; ++trial) {
            const std::string name = model_presets.names()[trial % 3];
            const Denoiser denoiser = shipped(name);
            RuleSet rules = denoiser.model().rules;
            for (int edit = 0; edit < 8; ++edit) {
                rules.omega.set(random.below(rules.labels.size()), random.below(rules.labels.size()),
                                random.chance(0.7));
            }
            rules.structure = {random.chance(0.5), 2 + random.below(4), random.chance(0.5),
                               random.chance(0.5)};
            const Sample sample =
                generate(denoiser, rules, {.seed = trial, .nodes = trial % 3 == 2 ? 16 : 60});
            const std::vector<Violation> violations = check(sample.graph, rules);
            QVERIFY(std::ranges::none_of(violations, survives_deletion, &Violation::rule));
            QCOMPARE(std::ranges::any_of(sample.warnings,
                                         [](const std::string& w) { return w.starts_with("No way"); }),
                     !violations.empty());
        }
    }

    void a_rejection_names_the_edge_that_it_clashed_with() {
        RuleSet rules = load_rules("circle-of-willis");
        rules.omega.set(rules.find("BA"), rules.find("L-PCA"), true);
        Trajectory trajectory;
        generate(shipped("circle-of-willis"), rules, {.resamples = 0}, recorder(trajectory));
        const int step = trajectory.next_intervention(0).value();
        const Graph before = trajectory.graph_after(step);
        const auto& proposal = std::get<Proposal>(trajectory.steps[step].event);
        QCOMPARE(proposal.refusals.size(), 1);
        QCOMPARE((std::set{proposal.edge.label, before.edges[proposal.refusals[0].edge].label}),
                 (std::set<std::string>{"BA", "L-PCA"}));
        QCOMPARE(trajectory.graph_after(step + 1), before);
        VERIFY_CONTAINS(QString::fromStdString(describe(trajectory.steps[step], before)), "Omega forbids");
    }

    void every_sample_is_of_the_chosen_variant() {
        const Variant variant{{"Acom", "l-pcom"}, {"R-Pcom"}};
        for (std::uint64_t index = 0; index < 20; ++index) {
            const Graph graph = sample_of("circle-of-willis", {.index = index, .variant = variant});
            const auto has = [&](const char* name) {
                return std::ranges::count(graph.edges, name, &Edge::label) > 0;
            };
            QVERIFY(has("Acom") && has("L-Pcom") && !has("R-Pcom"));
        }
        QCOMPARE(error_of([] { sample_of("airway", {.variant = {{"Acom"}}}); }),
                 "the model has no label 'Acom'");
        VERIFY_CONTAINS(error_of([] { sample_of("circle-of-willis", {.variant = {{"BA"}, {"BA"}}}); }),
                        "no graph of this variant");
    }

    void construct_ignores_omega_and_the_paper_does_not() {
        RuleSet rules = load_rules("airway");
        rules.omega.set(rules.find("thin"), rules.find("medium"), true);
        for (const Method method : {Method::paper, Method::construct}) {
            const GenerateOptions options{.nodes = 64, .method = method, .point_steps = 20, .edge_steps = 40};
            const Graph graph = generate(shipped("airway"), rules, options).graph;
            QCOMPARE(count_of(Rule::omega, graph, rules) > 0, method == Method::construct);
            QCOMPARE(count_of(Rule::cycle, graph, rules), 0);
        }
    }

    void a_stop_ends_the_run_at_its_next_step() {
        std::stop_source stop;
        int steps = 0;
        const Watcher watcher{.stop = stop.get_token(), .on_step = [&](const Step&, double) {
                                  ++steps;
                                  stop.request_stop();
                              }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, generate(shipped("airway"), {}, {}, watcher));
        QCOMPARE(steps, 1);
    }
};

QTEST_APPLESS_MAIN(GenerateTest)
#include "generate_test.moc"
