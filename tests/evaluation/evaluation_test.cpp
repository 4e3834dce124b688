#include "core/evaluation/completion_score.h"
#include "core/evaluation/divergence.h"
#include "core/evaluation/realism.h"
#include "tests/support/graphs.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

namespace {

Graph path(int nodes) {
    Graph graph = graph_of(nodes, {});
    for (int node = 1; node < nodes; ++node) {
        graph.edges.push_back({node - 1, node});
    }
    return graph;
}

} // namespace

class EvaluationTest : public QObject {
    Q_OBJECT

private slots:
    void divergence_matches_a_sum_done_by_hand() {
        // Bins: below, 1, 2, above. Generated counts with their halves: 0.5, 2.5, 1.5, 1.5.
        QCOMPARE(Comparison("", {1, 1, 1, 2}, {1, 1, 2, 9}, true).divergence(),
                 0.75 * std::log(0.75 / (2.5 / 6)) + 0.25 * std::log(0.25 / (1.5 / 6)));
        // The largest real value falls into the tenth bin, not the open one.
        QCOMPARE(Comparison("", {0, 10}, {0.5, 9.5}, false).divergence(), std::log(0.5 / (1.5 / 8)));
    }

    void lengths_are_compared_without_scale() {
        Graph real = path(9);
        for (int node = 0; node < 9; ++node) {
            real.nodes[node].position.z() = 0.1 * node * node;
        }
        Graph scaled = real;
        for (Node& node : scaled.nodes) {
            node.position *= 4;
        }
        QCOMPARE(compare({real}, {scaled})[1].generated, compare({real}, {real})[1].generated);
    }

    void a_link_is_right_only_between_the_ends_of_a_missing_one() {
        const Damaged damaged = with_deletions(path(11), 1, 0);
        QCOMPARE(damaged.graph.edge_count(), 7);
        Graph completed = damaged.graph;
        completed.edges.push_back(
            {.source = damaged.missing[0].target, .target = damaged.missing[0].source, .confidence = 0.9});
        completed.edges.push_back({.source = 0, .target = 10, .confidence = 0.6});
        CompletionScore score;
        score.add(damaged, completed);
        QCOMPARE(score.calibration_error(), (0.1 + 0.6) / 2);
        QCOMPARE(score.precision(), 0.5);
        QCOMPARE(score.recall(), 1.0 / 3);
        QCOMPARE(score.f1(), 0.4);
    }

    void balanced_accuracy_weighs_classes_alike() {
        Confusion confusion;
        confusion.add("a", "a", 8);
        confusion.add("b", "b");
        confusion.add("b", "a");
        QCOMPARE(confusion.balanced_accuracy(), 0.75);
        QCOMPARE(confusion.macro_f1(), (16.0 / 17 + 2.0 / 3) / 2);
    }

    void a_turned_and_mirrored_copy_is_not_novel() {
        const Graph real = path(12);
        Graph copy = real;
        for (Node& node : copy.nodes) {
            const Vec3 p = node.position;
            node.position = 3 * Vec3(-p.x(), std::cos(0.1) * p.y() - std::sin(0.1) * p.z(),
                                     std::sin(0.1) * p.y() + std::cos(0.1) * p.z());
        }
        QCOMPARE_LT(shape_distance(copy, real), 1e-4);
        QCOMPARE_LT(*novelty({copy}, {real, path(20)}, {"a", "b"}, 1), 1e-3);
    }

    void an_airway_is_plausible_only_with_a_trachea_on_top_and_two_lungs() {
        const RuleSet rules{.labels = {{"thick"}, {"trunk"}}};
        Graph graph = graph_of(4, {{3, 2, "trunk"}, {2, 1, "thick"}, {2, 0, "thick"}});
        QCOMPARE(is_plausible(graph, rules), true);
        graph.edges[1].label = "trunk";
        QCOMPARE(is_plausible(graph, rules), false);
        const Graph lopsided = graph_of(
            6, {{5, 4, "trunk"}, {4, 3, "thick"}, {4, 2, "thick"}, {2, 1, "thick"}, {2, 0, "thick"}});
        QCOMPARE(is_plausible(lopsided, rules), false);
    }

    void a_break_leaves_two_new_ends() {
        const Damaged damaged = with_breaks(path(21), 1, 0);
        QCOMPARE(damaged.graph.node_count(), 25);
        QCOMPARE(damaged.graph.edge_count(), 22);
        QCOMPARE(damaged.missing[1].source, 23);
        QCOMPARE(damaged.missing[1].target, 24);
    }
};

QTEST_APPLESS_MAIN(EvaluationTest)
#include "evaluation_test.moc"
