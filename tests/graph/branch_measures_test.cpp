#include "core/graph/branch_measures.h"
#include "core/graph/measures.h"
#include "core/io/branch_table.h"
#include "tests/support/graphs.h"

#include <QtTest/QTest>

#include <random>

using namespace ramify;
using namespace ramify::test;

namespace {

/// A bent trunk that forks. The left arm changes its label halfway and forks again.
Graph tree() {
    return {.nodes = {{"fork", {0, 0, 0}},
                      {"bend", {3, 0, 4}},
                      {"top", {0, 0, 8}},
                      {"right", {5, 0, 0}},
                      {"change", {0, 0, -2}},
                      {"left", {0, 0, -4}},
                      {"a", {1, 0, -5}},
                      {"b", {-1, 0, -5}}},
            .edges = {{0, 3, "=1+1", 1.0},
                      {0, 1, "trunk", 2.0},
                      {1, 2, "trunk", 4.0},
                      {4, 0, "arm", 1.0},
                      {4, 5, "twig"},
                      {5, 6, "twig"},
                      {5, 7, "twig"}},
            .unit = "mm"};
}

} // namespace

class BranchMeasuresTest : public QObject {
    Q_OBJECT

private slots:
    void a_tree_is_measured_from_the_free_end_of_its_thickest_branch() {
        const std::vector<BranchMeasures> branches = measure_branches(tree());
        const auto ending_at = [&](int node) {
            return *std::ranges::find(branches, node, &BranchMeasures::to);
        };
        QCOMPARE(branches.size(), 6);
        const BranchMeasures& trunk = branches[0];
        QVERIFY(trunk.from == 2 && trunk.to == 0 && trunk.edges == 2 && trunk.parent == none && !trunk.angle);
        QCOMPARE(trunk.length, 10);
        QCOMPARE(*trunk.tortuosity(), 1.25);
        QCOMPARE(*trunk.radius, 3);
        QCOMPARE(trunk.strahler, 2);
        QCOMPARE(*ending_at(3).angle, 90);
        QCOMPARE(*ending_at(6).angle, 45);
        QVERIFY(ending_at(3).terminal && !ending_at(5).terminal && !ending_at(5).radius);
        for (const auto& [node, generation] : {std::pair{0, 0}, {3, 1}, {4, 1}, {5, 1}, {7, 2}}) {
            QCOMPARE(ending_at(node).generation, generation);
        }
    }

    void every_edge_of_any_multigraph_is_in_one_branch() {
        std::mt19937 random(2);
        for (int trial = 0; trial < 300; ++trial) {
            Graph graph = graph_of(9, {});
            for (int edge = 0; edge < trial % 13; ++edge) {
                graph.edges.push_back({static_cast<int>(random() % 9), static_cast<int>(random() % 9),
                                       random() % 4 == 0 ? "a" : "b"});
            }
            int edges = 0;
            double length = 1;
            int index = 0;
            for (const BranchMeasures& branch : measure_branches(graph)) {
                edges += branch.edges;
                length += branch.length;
                QCOMPARE_LT(branch.parent, index++);
                QCOMPARE(branch.tortuosity().has_value(), branch.from != branch.to);
            }
            QCOMPARE(edges, graph.edge_count());
            QCOMPARE(length, 1 + measure(graph).total_length);
        }
    }

    void the_table_has_a_row_for_each_branch_and_no_formula() {
        const QStringList rows =
            QString::fromStdString(branch_table(tree())).remove('\r').trimmed().split('\n');
        QCOMPARE(rows.size(), 7);
        QCOMPARE(rows[1], "0,trunk,top,fork,10,8,1.25,3,mm,0,2,,,0,0,2");
        QCOMPARE(rows[2], "1,'=1+1,fork,right,5,5,1,1,mm,1,1,90,0,0,1,1");
    }
};

QTEST_APPLESS_MAIN(BranchMeasuresTest)
#include "branch_measures_test.moc"
