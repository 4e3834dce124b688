#include "core/graph/measures.h"
#include "core/io/graph_file.h"
#include "core/training/augmentation.h"
#include "core/training/trainer.h"
#include "tests/support/graphs.h"
#include "tests/support/models.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

namespace {

void write_airways(const Path& folder, std::uint64_t count) {
    make_folder(folder);
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        save_graph(folder / ("p" + std::to_string(seed / 2) + "-" + std::to_string(seed) + ".graphml"),
                   sample_of("airway", {.seed = seed, .nodes = 64}));
    }
}

/// Trains until the edge network has taken this many steps, however long that takes.
TrainProgress train_until(const TrainOptions& options, std::uint64_t steps, QString& messages) {
    std::stop_source stop;
    TrainProgress last;
    train(options, {stop.get_token(),
                    [&](const std::string& line) { messages += QString::fromStdString(line + "\n"); },
                    [&](const TrainProgress& progress) {
                        last = progress;
                        if (progress.records[1].steps >= steps) {
                            stop.request_stop();
                        }
                    }});
    return last;
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    void training_learns_and_resumes_where_it_stopped() {
        const Scratch scratch;
        write_airways(scratch / "data", 6);
        write_file(scratch / "data/cut.graphml", "<graphml><graph>");
        TrainOptions options{.data = scratch / "data", .out = scratch / "new/m.safetensors", .minutes = 60};
        QString messages;
        const TrainProgress untrained = train_until(options, 0, messages);
        QVERIFY(!std::filesystem::exists(options.out));
        VERIFY_CONTAINS(messages, "cut.graphml:1: the XML is damaged");
        VERIFY_CONTAINS(messages, "training on 4 graphs and validating on 2");

        const TrainProgress trained = train_until(options, 40, messages);
        QCOMPARE_LT(trained.records[0].validation_loss, 0.95 * untrained.records[0].validation_loss);
        QCOMPARE_LT(trained.records[1].validation_loss, 0.5 * untrained.records[1].validation_loss);
        const TrainProgress resumed = train_until(options, 0, messages);
        QCOMPARE(resumed.records[1].steps, 40);
        QCOMPARE(resumed.records[1].validation_loss, trained.records[1].validation_loss);

        const Model model = load_model(options.out);
        QVERIFY(model.rules.structure.acyclic && model.rules.structure.connected);
        QVERIFY(model.rules.omega.forbids(model.rules.find("thin"), model.rules.find("trunk")));
        QVERIFY(!model.rules.omega.forbids(model.rules.find("thin"), model.rules.find("medium")));
        QCOMPARE(measure(generate(Denoiser(model, Device::cpu), model.rules, {}).graph).cycles, 0);

        options.seed = 1;
        VERIFY_CONTAINS(error_of([&] { train(options); }), "from a run with other data or options");
    }

    void a_uniform_model_generates_and_refuses_to_complete() {
        const Scratch scratch;
        write_airways(scratch / "data", 4);
        QVERIFY(train({.data = scratch / "data",
                       .out = scratch / "m",
                       .minutes = 0.002,
                       .edge_noise = EdgeNoise::uniform}));
        QVERIFY(!std::filesystem::exists(checkpoint_path(scratch / "m")));
        const Denoiser denoiser(load_model(scratch / "m"), Device::cpu);
        const Graph graph = generate(denoiser, {}, {.nodes = 20, .point_steps = 2, .edge_steps = 3}).graph;
        QCOMPARE_GT(graph.edge_count(), 0);
        VERIFY_CONTAINS(error_of([&] { complete(denoiser, {}, graph, {}); }), "can only generate");
    }

    void pruning_leaves_a_valid_tree_of_the_size_asked_for() {
        const Model model = load_model("airway");
        const Graph graph = sample_of("airway", {.nodes = 200});
        Skeleton skeleton = to_skeleton(graph, {}, model_labels(graph, model.anatomy, model.rules));
        Random random(1);
        Augmentation(model.anatomy, model.rules).prune(skeleton, 100, random);
        Graph pruned = graph_of(skeleton.node_count(), {});
        for (const Skeleton::Link& link : skeleton.links) {
            pruned.edges.push_back({link.source, link.target, model.anatomy.labels[link.label].name});
        }
        QVERIFY(pruned.node_count() == 99 || pruned.node_count() == 100);
        QCOMPARE(check(pruned, model.rules), std::vector<Violation>{});
    }

    void mirroring_swaps_the_sides_of_labels() {
        const Model model = load_model("circle-of-willis");
        Skeleton skeleton{{{1, 2, 3}, {4, 5, 6}}, {{0, 1, model.anatomy.find("L-MCA")}}};
        Augmentation(model.anatomy, model.rules).mirror(skeleton);
        QCOMPARE(skeleton.points[0], Point(-1, 2, 3));
        QCOMPARE(skeleton.links[0].label, model.anatomy.find("R-MCA"));
    }
};

QTEST_APPLESS_MAIN(TrainingTest)
#include "training_test.moc"
