#include "core/model/features.h"
#include "core/model/model_file.h"
#include "core/model/random.h"
#include "core/model/torch_module.h"
#include "tests/support/graphs.h"
#include "tests/support/rows.h"

#include <QtTest/QTest>
#include <hwy/targets.h>

using namespace ramify;
using namespace ramify::test;

namespace {

constexpr int label_count = 3;

Skeleton random_tree(int nodes, Random& random) {
    Skeleton tree{{random.normal3()}};
    for (int node = 1; node < nodes; ++node) {
        tree.points.push_back(random.normal3());
        tree.links.push_back({random.below(node), node, random.below(label_count), 0.1F + 0.01F * node});
    }
    return tree;
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void libtorch_and_every_vector_kernel_agree() {
        Random random(1);
        CoordinateInput coordinates;
        EdgeInput edges;
        for (const int nodes : {5, 67, 16}) {
            Skeleton tree = random_tree(nodes, random);
            const std::vector<Role> roles = tree.roles();
            tree.links.resize(nodes == 16 ? 0 : nodes * 2 / 3);
            append_coordinate_input(coordinates, tree, roles, {0.1F * nodes}, label_count);
            append_edge_input(edges, tree,
                              nodes == 5 ? EdgeQuestion::given_roles(tree, roles)
                                         : EdgeQuestion::without_roles(tree, candidate_pairs(tree.points)),
                              label_count);
        }
        NetworkWeights weights = initial_weights(label_count, 1);
        for (Weights* network : {&weights.coordinates, &weights.edges}) {
            for (Layer& layer : *network) {
                std::ranges::generate(std::span(layer.values).last(layer.outputs),
                                      [&] { return 0.1F * random.normal(); });
            }
        }
        const auto torch = torch_module().networks(weights, uses_cuda(Device::automatic));
        const auto ours = make_cpu_networks(weights);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            QCOMPARE_LT(difference(torch->velocities(coordinates), ours->velocities(coordinates)), 1e-4F);
            QCOMPARE_LT(difference(torch->edges(edges), ours->edges(edges)), 1e-4F);
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void a_large_graph_gets_the_same_answer_from_any_number_of_threads() {
        Random random(4);
        const Skeleton tree = random_tree(3001, random);
        CoordinateInput coordinates;
        append_coordinate_input(coordinates, tree, tree.roles(), {1}, label_count);
        EdgeInput edges;
        append_edge_input(edges, tree, {candidate_pairs(tree.points)}, label_count);
        const NetworkWeights weights = initial_weights(label_count, 1);
        const auto [one, three] = std::pair{make_cpu_networks(weights, 1), make_cpu_networks(weights, 3)};
        QVERIFY(one->velocities(coordinates).values == three->velocities(coordinates).values);
        QVERIFY(one->edges(edges).values == three->edges(edges).values);
    }

    void candidates_are_few_and_hold_long_branches() {
        Random random(2);
        std::vector<Point> points;
        points.reserve(200);
        for (int node = 0; node < 200; ++node) {
            points.emplace_back(random.normal3() + Point(node < 100 ? 0 : 50, 0, 0));
        }
        const std::vector<Pair> pairs = candidate_pairs(points);
        QCOMPARE_LT(pairs.size(), 14 * points.size());
        QVERIFY(std::ranges::any_of(pairs, [](Pair pair) { return pair.first < 100 && pair.second >= 100; }));
    }

    void the_ends_of_a_lost_trunk_are_candidates_across_a_crowd() {
        Random random(3);
        Skeleton skeleton{{{-3, 0, 0}, {-3, 1, 0}, {3, 0, 0}, {3, 1, 0}}, {{0, 1, 0, 1}, {2, 3, 0, 1}}};
        std::generate_n(std::back_inserter(skeleton.points), 300,
                        [&] { return Point(2 * random.normal3()); });
        QVERIFY(!std::ranges::binary_search(candidate_pairs(skeleton.points), Pair{0, 2}));
        QVERIFY(std::ranges::binary_search(candidate_pairs(skeleton), Pair{0, 2}));
    }

    void flat_and_coincident_points_have_candidates() {
        std::vector<Point> points(40, Point::Zero());
        QCOMPARE_GE(candidate_pairs(points).size(), points.size());
        for (int node = 0; node < 40; ++node) {
            points[node] = {static_cast<float>(node % 8), std::floor(node / 8.0F), 0};
        }
        QVERIFY(std::ranges::binary_search(candidate_pairs(points), Pair{0, 8}));
    }

    void a_model_reads_back_equal() {
        const Scratch scratch;
        const Model model = load_model("airway");
        save_model(scratch / "m.safetensors", model);
        const Model again = load_model(scratch / "m.safetensors");
        QCOMPARE(again.weights, model.weights);
        QCOMPARE(again.rules, model.rules);
        QCOMPARE(pack(again).metadata, pack(model).metadata);
    }

    void damaged_models_are_refused_with_the_cause() {
        const Scratch scratch;
        const auto error_for = [&](const std::string& bytes) {
            write_file(scratch / "m", bytes);
            return error_of([&] { load_model(scratch / "m"); });
        };
        const Safetensors good = pack(load_model("airway"));
        const auto error_after = [&](const auto& change) {
            Safetensors file = good;
            change(file);
            return error_for(file.serialise());
        };
        VERIFY_CONTAINS(error_for("<graphml></graphml>"), "not a safetensors file");
        VERIFY_CONTAINS(error_for(good.serialise().substr(0, 1'000'000)), "cut off");
        VERIFY_CONTAINS(error_after([](Safetensors& f) { f.metadata["version"] = "2"; }),
                        "format version is 2");
        VERIFY_CONTAINS(error_after([](Safetensors& f) { f.metadata["anatomy"] = "{}"; }),
                        "header is damaged");
        VERIFY_CONTAINS(error_after([](Safetensors& f) { f.matrices.erase("edges.3"); }),
                        "'edges.3' is missing");
        VERIFY_CONTAINS(error_after([](Safetensors& f) { f.matrices["edges.3"].values[9] = std::nanf(""); }),
                        "damaged");
    }
};

QTEST_APPLESS_MAIN(ModelTest)
#include "model_test.moc"
