#include "core/graph/clean_up.h"
#include "core/graph/edits.h"
#include "core/graph/measures.h"
#include "tests/support/graphs.h"

#include <QtTest/QTest>

#include <random>
#include <set>

using namespace ramify;
using namespace ramify::test;

namespace {

using Indices = std::vector<int>;

/// A trunk 0–1–2 with a spur 3, a forked tip 4 and 5, a fragment 6–7 and a lone node 8.
Graph twig() {
    return {.nodes = {{"a", {0, 0, 0}},
                      {"b", {10, 0, 0}},
                      {"c", {20, 0, 0}},
                      {"d", {10, 1, 0}},
                      {"e", {20, 1, 0}},
                      {"f", {22, 0, 0}},
                      {"g", {0, 9, 0}},
                      {"h", {2, 9, 0}},
                      {"i", {5, 5, 5}}},
            .edges = {{0, 1, "", 3.0},
                      {1, 2, "", 2.0},
                      {1, 3, "", 1.0},
                      {2, 4, "", 1.0},
                      {2, 5, "", 1.0},
                      {6, 7, "", 1.0}}};
}

Graph line_through(const std::vector<Vec3>& points) {
    Graph graph = graph_of(static_cast<int>(points.size()), {});
    for (int node = 0; node < graph.node_count(); ++node) {
        graph.nodes[node].position = points[node];
        if (node > 0) {
            graph.edges.push_back({node - 1, node, "x", 1.0});
        }
    }
    return graph;
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void new_ids_skip_those_in_use() {
        Graph graph = graph_of(6, {});
        remove_nodes(graph, Indices{0, 1, 4});
        QCOMPARE(unused_ids(graph, 3), (std::vector<std::string>{"n4", "n6", "n7"}));
    }

    void merging_drops_inner_edges_and_keeps_the_thicker_of_two() {
        Graph graph = line_through({{0, 0, 0}, {2, 0, 0}, {1, 5, 0}});
        graph.edges.push_back({2, 0, "thick", 2.0});
        QCOMPARE(merge_nodes(graph, Indices{1, 0}), 0);
        QVERIFY((graph.nodes == std::vector<Node>{{"n0", {1, 0, 0}}, {"n2", {1, 5, 0}}}));
        QVERIFY((graph.edges == std::vector<Edge>{{1, 0, "thick", 2.0}}));
    }

    void pulling_apart_leaves_the_thickest_edge_in_place() {
        Graph graph = twig();
        pull_apart(graph, Indices{1, 8});
        QCOMPARE(measure(graph).components, 5);
        QVERIFY(graph.edges[0] == twig().edges[0]);
        QVERIFY(graph.nodes[graph.edges[1].source].position == Vec3(12.5, 0, 0));
    }

    void a_path_is_the_shortest_by_length() {
        Graph graph = line_through({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {1, 9, 0}});
        graph.edges.push_back({4, 0});
        QCOMPARE(shortest_path(graph, 3, 0), (Indices{2, 1, 0}));
        QVERIFY(shortest_path(twig(), 0, 6).empty());
        QVERIFY(beyond(graph, 1).edges.empty());
    }

    void beyond_leads_away_from_the_root() {
        QVERIFY((beyond(twig(), 1) == Part{{2, 4, 5}, {1, 3, 4}}));
        QVERIFY((beyond(twig(), 2) == Part{{3}, {2}}));
        QCOMPARE(beyond(twig(), 0).edges, (Indices{0, 1, 2, 3, 4}));
        Graph plain = twig();
        for (Edge& edge : plain.edges) {
            edge.radius.reset();
            std::swap(edge.source, edge.target);
        }
        QCOMPARE(beyond(plain, 1).edges, (Indices{1, 3, 4}));
    }

    void components_and_branches_grow_from_a_seed() {
        QVERIFY((components_holding(twig(), {{8}, {5}}) == Part{{6, 7, 8}, {5}}));
        const Graph graph = graph_of(5, {{0, 1, "x"}, {2, 1, "x"}, {2, 3, "x"}, {3, 4, "y"}});
        QVERIFY((branches_holding(graph, Indices{1}) == Part{{0, 1, 2}, {0, 1, 2}}));
    }

    void pruning_spares_the_longer_prong_and_whole_fragments() {
        QVERIFY((spurs(twig(), 3) == Part{{3, 4}, {2, 3}}));
        QVERIFY(spurs(twig(), 1).edges.empty());
    }

    void the_longest_component_is_never_a_small_fragment() {
        QVERIFY((small_fragments(twig(), 2) == Part{{8}, {}}));
        QVERIFY((small_fragments(twig(), 1000) == Part{{6, 7, 8}, {5}}));
        QVERIFY(small_fragments({}, 1) == Part{});
    }

    void simplifying_keeps_corners_and_label_changes() {
        Graph graph =
            line_through({{0, 0, 0}, {1, 0, 0}, {4, 0, 0}, {4, 2, 0.1}, {4, 4, 0}, {4, 5, 0}, {4, 6, 0}});
        graph.edges[0].radius = 1.4;
        graph.edges[5].label = "y";
        const Indices needless = needless_nodes(graph, 0.5);
        QCOMPARE(needless, (Indices{1, 3, 4}));
        QVERIFY(needless_nodes(graph, 0.01).size() < needless.size());
        dissolve_nodes(graph, needless);
        QCOMPARE(graph.edge_count(), 3);
        QCOMPARE(*graph.edges[0].radius, 1.1);
        QCOMPARE(graph.length(graph.edges[1]), 5.0);
    }

    void cleaning_up_any_multigraph_keeps_its_pieces_and_cycles() {
        std::mt19937 random(3);
        const auto distinct_pairs = [](const Graph& graph) {
            std::set<std::pair<int, int>> pairs;
            for (const Edge& edge : graph.edges) {
                if (edge.source != edge.target) {
                    pairs.insert(std::minmax(edge.source, edge.target));
                }
            }
            return static_cast<int>(pairs.size());
        };
        for (int round = 0; round < 500; ++round) {
            const auto any_node = [&] { return static_cast<int>(random() % 12); };
            Graph graph = graph_of(12, {});
            for (int e = any_node(); e < 14; ++e) {
                graph.edges.push_back({any_node(), any_node(), any_node() == 0 ? "y" : "x"});
            }
            const Measures before = measure(graph);
            const int doubled = graph.edge_count() - distinct_pairs(graph);
            remove_nodes(graph, spurs(graph, 4).nodes);
            dissolve_nodes(graph, needless_nodes(graph, 100));
            QCOMPARE(measure(graph).components, before.components);
            QCOMPARE(measure(graph).cycles, before.cycles);
            QCOMPARE(graph.edge_count() - distinct_pairs(graph), doubled);
        }
    }
};

QTEST_APPLESS_MAIN(EditingTest)
#include "editing_test.moc"
