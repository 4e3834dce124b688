#include "core/graph/edits.h"
#include "core/graph/junction_view.h"
#include "core/graph/measures.h"
#include "tests/support/graphs.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

namespace {

/// Adds `steps` edges in a straight line from a node, and returns the last node.
int extend(Graph& graph, int from, const Vec3& step, int steps, const std::string& label, double radius = 1) {
    for (int s = 0; s < steps; ++s) {
        graph.nodes.push_back({"n" + std::to_string(graph.node_count()), graph.nodes[from].position + step});
        graph.edges.push_back({from, graph.node_count() - 1, label, radius});
        from = graph.node_count() - 1;
    }
    return from;
}

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void self_loops_and_parallel_edges_are_cycles() {
        const Measures measures = measure(graph_of(4, {{0, 1, ""}, {1, 0, ""}, {2, 2, ""}}));
        QCOMPARE(measures.components, 3);
        QCOMPARE(measures.cycles, 2);
        QCOMPARE(measures.bounds->min.z(), 0.0);
        QCOMPARE(measures.bounds->max.z(), 0.9);
        QVERIFY(!measure({}).bounds);
    }

    void removing_nodes_renumbers_the_edges_that_stay() {
        Graph graph = graph_of(4, {{0, 1, "a"}, {1, 2, "b"}, {2, 3, "c"}});
        remove_nodes(graph, std::vector{1, 1});
        QCOMPARE(graph.node_count(), 3);
        QCOMPARE(graph.edge_count(), 1);
        QCOMPARE(describe(graph, graph.edges[0]), "c n2–n3");
    }

    void dense_branches_become_chords_with_their_mean_radius() {
        Graph graph = graph_of(1, {});
        const int fork = extend(graph, extend(graph, 0, Vec3::UnitZ(), 15, "a", 3), Vec3::UnitZ(), 5, "a", 1);
        const int left = extend(graph, fork, Vec3::UnitX(), 12, "a");
        const int change = extend(graph, fork, Vec3::UnitY(), 3, "a");
        const int right = extend(graph, change, Vec3::UnitY(), 9, "b");
        const JunctionView view = junction_view(graph);
        QCOMPARE(view.original_node, (std::vector{0, fork, left, change, right}));
        QCOMPARE(view.graph.edge_count(), 4);
        QCOMPARE(*view.graph.edges[0].radius, 2.5);
    }

    void what_deleting_edges_leaves_is_kept() {
        const Graph graph = graph_of(7, {{0, 1, "a"}, {1, 2, "a"}, {2, 3, "a"}, {3, 4, "a"}});
        QCOMPARE(junction_view(graph).graph, graph);
    }

    void the_place_where_a_dense_branch_was_cut_off_is_kept() {
        Graph graph = graph_of(1, {});
        const int fork = extend(graph, 0, Vec3::UnitZ(), 12, "a");
        const int top = extend(graph, fork, Vec3::UnitZ(), 12, "a");
        const int tip = extend(graph, fork, Vec3::UnitX(), 12, "a");
        remove_edges(graph, std::vector{24});
        QCOMPARE(junction_view(graph).original_node, (std::vector{0, fork, top, top + 1, tip}));
    }

    void a_dense_ring_keeps_its_cycle() {
        Graph graph = graph_of(20, {});
        for (int node = 0; node < 20; ++node) {
            graph.edges.push_back({node, (node + 1) % 20});
        }
        const Measures measures = measure(junction_view(graph).graph);
        QCOMPARE(measures.nodes, 1);
        QCOMPARE(measures.cycles, 1);
    }
};

QTEST_APPLESS_MAIN(GraphTest)
#include "graph_test.moc"
