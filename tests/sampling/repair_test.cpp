#include "core/graph/cycles.h"
#include "core/graph/measures.h"
#include "core/graph/topology.h"
#include "core/model/random.h"
#include "core/sampling/fixes.h"
#include "tests/support/graphs.h"
#include "tests/support/models.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

namespace {

const RuleSet& rules_of(const std::string& name) {
    return shipped(name).model().rules;
}

Repair repaired(const std::string& name, const Graph& graph) {
    return repair(shipped(name), rules_of(name), graph, {});
}

Graph airway(std::uint64_t seed) {
    return sample_of("airway", {.seed = seed, .nodes = 100});
}

/// Joins an end to the nearest other end.
void add_false_bridge(Graph& graph, Random& random) {
    std::vector<int> ends;
    for (int node = 0; node < graph.node_count(); ++node) {
        const auto touches = [&](const Edge& edge) { return edge.source == node || edge.target == node; };
        if (std::ranges::count_if(graph.edges, touches) == 1) {
            ends.push_back(node);
        }
    }
    std::swap(ends[random.below(ends.size())], ends.back());
    const Vec3& here = graph.nodes[ends.back()].position;
    const int other = *std::ranges::min_element(ends.begin(), ends.end() - 1, {}, [&](int node) {
        return (graph.nodes[node].position - here).norm();
    });
    graph.edges.push_back({ends.back(), other, "thin", 1.0});
}

} // namespace

class RepairTest : public QObject {
    Q_OBJECT

private slots:
    void cycles_are_told_from_bridges() {
        QCOMPARE(on_cycles(6, {{0, 1}, {1, 2}, {2, 0}, {2, 3}, {3, 4}, {4, 3}, {4, 5}, {5, 5}}),
                 std::vector<bool>({true, true, true, false, true, true, false, true}));
    }

    void a_valid_graph_is_left_alone() {
        const Graph graph = airway(1);
        const Repair result = repaired("airway", graph);
        QCOMPARE(result.graph, graph);
        QCOMPARE(describe(result), "changed nothing");
    }

    void the_false_bridge_is_the_edge_of_its_loop_that_goes() {
        int restored = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Random random(seed);
            const Graph whole = airway(seed);
            Graph graph = whole;
            add_false_bridge(graph, random);
            const Repair result = repaired("airway", graph);
            QCOMPARE(result.deleted, 1);
            QVERIFY(check(result.graph, rules_of("airway")).empty());
            restored += result.graph == whole ? 1 : 0;
        }
        QCOMPARE_GE(restored, 8);
    }

    void a_dense_loop_is_cut_at_its_thinnest_edge_alone() {
        Graph graph =
            densified(graph_of(4, {{0, 1, "thin"}, {1, 2, "thin"}, {2, 3, "thin"}, {3, 1, "thin"}}), 0.05);
        for (Edge& edge : graph.edges) {
            edge.radius = 1;
        }
        const int waist = 2;
        graph.edges[waist].radius = 0.2;
        const Fix fix = fix_for(nullptr, rules_of("airway"), graph, check(graph, rules_of("airway")).at(0));
        QCOMPARE(fix.deleted_edges, std::vector{waist});
    }

    void a_wrong_label_is_put_right() {
        const Graph whole = sample_of("circle-of-willis", {.seed = 2});
        Graph graph = whole;
        std::ranges::find(graph.edges, "L-MCA", &Edge::label)->label = "R-PCA";
        const Repair result = repaired("circle-of-willis", graph);
        QCOMPARE(result.graph, whole);
        QCOMPARE(describe(result), "relabelled 1 branch");
    }

    void a_clash_moves_on_through_a_tree_and_does_not_cut_it() {
        const Graph graph =
            graph_of(6, {{0, 1, "trunk"}, {1, 5, "trunk"}, {1, 2, "thin"}, {2, 3, "thin"}, {2, 4, "thin"}});
        Graph fixed = graph;
        apply(fix_for(nullptr, rules_of("airway"), graph, check(graph, rules_of("airway")).at(0)), fixed);
        QCOMPARE(fixed.edge_count(), 5);
        QVERIFY(check(fixed, rules_of("airway")).empty());
    }

    void any_damage_under_any_rules_ends_within_the_projectors_rules() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const std::string name = seed % 3 == 0 ? "airway" : "circle-of-willis";
            Graph graph = seed % 3 == 0 ? airway(seed) : sample_of(name, {seed});
            RuleSet rules = rules_of(name);
            const auto any_label = [&] { return random.below(rules.labels.size()); };
            for (int harm = 0; harm < 3; ++harm) {
                graph.edges[random.below(graph.edges.size())].label = rules.labels[any_label()].name;
                remove_edges(graph, std::vector{random.below(graph.edges.size())});
                graph.edges.push_back({random.below(graph.nodes.size()), random.below(graph.nodes.size()),
                                       rules.labels[any_label()].name});
                rules.omega.set(any_label(), any_label(), true);
            }
            rules.structure.max_degree = 3;
            const Repair result =
                repair(shipped(name), rules, seed % 2 == 0 ? graph : densified(graph, 2), {});
            const std::vector<Violation> unmet = check(result.graph, rules);
            QVERIFY(std::ranges::none_of(unmet, survives_deletion, &Violation::rule));
            QVERIFY(unmet.empty() || result.warnings.back().starts_with("No repair was found"));
        }
    }

    void a_crowded_node_elsewhere_does_not_cost_a_loop_more_than_a_cut() {
        const Graph graph = densified(
            graph_of(8, {{0, 1, ""}, {1, 2, ""}, {2, 0, ""}, {3, 4, ""}, {3, 5, ""}, {3, 6, ""}, {3, 7, ""}}),
            0.1);
        const RuleSet rules{.structure = {.acyclic = true, .max_degree = 3}};
        const Fix fix = fix_structure(nullptr, rules, graph, check(graph, rules));
        const Components pieces(graph.node_count(), graph.edges);
        QCOMPARE(std::ranges::count(fix.deleted_edges, pieces.of_node[0],
                                    [&](int edge) { return pieces.of_node[graph.edges[edge].source]; }),
                 1);
    }

    void a_large_fragment_is_joined_and_a_far_island_is_dropped() {
        Graph graph = airway(3);
        const auto [nodes, edges] = std::pair{graph.node_count(), graph.edge_count()};
        const auto thick = std::ranges::find(graph.edges, "thick", &Edge::label);
        remove_edges(graph, std::vector{static_cast<int>(thick - graph.edges.begin())});
        const Vec3 far = measure(graph).bounds->max + Vec3(60, 60, 0);
        graph.nodes.push_back({"a", far});
        graph.nodes.push_back({"b", far + Vec3(0, 0, 3)});
        graph.edges.push_back({nodes, nodes + 1, "thin", 0.8});
        const Repair result = repaired("airway", graph);
        QCOMPARE(describe(result), "added 1 link, dropped 1 small fragment");
        QCOMPARE(result.graph.edge_count(), edges);
        QVERIFY(check(result.graph, rules_of("airway")).empty());
    }
};

QTEST_GUILESS_MAIN(RepairTest)
#include "repair_test.moc"
