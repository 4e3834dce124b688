#include "core/evaluation/completion_score.h"
#include "core/graph/edits.h"
#include "core/graph/measures.h"
#include "tests/support/graphs.h"
#include "tests/support/models.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

namespace {

Sample completed(const std::string& name, const Graph& graph) {
    return complete(shipped(name), shipped(name).model().rules, graph, {});
}

Sample labelled(const std::string& name, const Graph& graph) {
    return label(shipped(name), shipped(name).model().rules, graph);
}

QString all_of(const std::vector<std::string>& warnings) {
    QString text;
    for (const std::string& warning : warnings) {
        text += QString::fromStdString(warning);
    }
    return text;
}

} // namespace

class AmendTest : public QObject {
    Q_OBJECT

private slots:
    void deleted_edges_come_back_and_nothing_else_changes() {
        CompletionScore score;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Damaged damaged = with_deletions(sample_of("circle-of-willis", {seed}), seed, 0);
            Graph graph = completed("circle-of-willis", damaged.graph).graph;
            score.add(damaged, graph);
            graph.edges.resize(damaged.graph.edges.size());
            QCOMPARE(graph, damaged.graph);
        }
        QCOMPARE_GT(score.f1(), 0.9);
    }

    void links_are_found_without_labels_radii_or_the_models_frame() {
        CompletionScore score;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Damaged damaged = with_breaks(sample_of("circle-of-willis", {seed}), seed, 0);
            damaged.graph.space = "RAS";
            damaged.graph.unit = "µm";
            for (Node& node : damaged.graph.nodes) {
                node.position = Vec3(5e4, 0, 0) + 1000 * node.position.cwiseProduct(Vec3(-1, -1, 1));
            }
            for (Edge& edge : damaged.graph.edges) {
                edge = {edge.source, edge.target};
            }
            score.add(damaged, completed("circle-of-willis", damaged.graph).graph);
        }
        QCOMPARE_GT(score.f1(), 0.8);
    }

    void a_dense_centreline_is_mended_between_its_own_nodes() {
        Damaged damaged = with_breaks(sample_of("airway", {.nodes = 128}), 1, 0);
        damaged.graph = densified(damaged.graph, 0.7);
        CompletionScore score;
        score.add(damaged, completed("airway", damaged.graph).graph);
        QCOMPARE_GT(score.f1(), 0.8);
        QCOMPARE(score.split_edges(), 0);
    }

    void a_branch_lost_at_its_root_joins_partway_along_its_parent() {
        const RuleSet& rules = shipped("airway").model().rules;
        CompletionScore score;
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Damaged damaged =
                with_lost_roots(sample_of("airway", {.seed = seed, .nodes = 200}), seed, 0);
            Trajectory trajectory;
            const Graph graph =
                complete(shipped("airway"), rules, damaged.graph, {}, recorder(trajectory)).graph;
            score.add(damaged, graph);
            QCOMPARE(trajectory.graph_after(static_cast<int>(trajectory.steps.size())), graph);
            QVERIFY(std::ranges::equal(damaged.graph.nodes,
                                       std::span(graph.nodes).first(damaged.graph.nodes.size())));
            const Graph dense = densified(damaged.graph, 0.7);
            const Graph mended = completed("airway", dense).graph;
            QCOMPARE(mended.node_count(), dense.node_count());
            QCOMPARE_LT(measure(mended).components, measure(dense).components);
        }
        QCOMPARE_GT(score.f1(), 0.5);
    }

    void a_far_island_is_left_and_a_broken_rule_gets_no_worse() {
        const RuleSet& rules = shipped("airway").model().rules;
        Graph graph = with_deletions(sample_of("airway", {.nodes = 128}), 1, 0).graph;
        graph.edges.push_back(graph.edges[0]);
        graph.edges.push_back({3, 3, "trunk"});
        graph.nodes.push_back({"island", {150, -120, 120}});
        const Graph after = completed("airway", graph).graph;
        QCOMPARE_GT(after.edge_count(), graph.edge_count() + 20);
        QCOMPARE(count_of(Rule::cycle, after, rules), 2);
        QCOMPARE(count_of(Rule::omega, after, rules), count_of(Rule::omega, graph, rules));
        QCOMPARE(std::ranges::count(after.edges, 128, &Edge::target), 0);
    }

    void tiny_graphs_are_taken() {
        for (const Graph& graph : {Graph{}, graph_of(1, {}), graph_of(1, {{0, 0, "thin"}})}) {
            QCOMPARE(completed("airway", graph).graph, graph);
            QCOMPARE(labelled("airway", graph).graph, graph);
        }
    }

    void a_graph_unlike_the_models_gets_a_message_with_the_cause() {
        const Graph circle = sample_of("circle-of-willis");
        const auto warnings_after = [&](const std::string& model, Graph graph, const Vec3& factors) {
            for (Node& node : graph.nodes) {
                node.position.array() *= factors.array();
            }
            return all_of(completed(model, graph).warnings);
        };
        QCOMPARE(warnings_after("circle-of-willis", circle, {1, 1, 1}), "");
        VERIFY_CONTAINS(warnings_after("circle-of-willis", circle, {-1, -1, 1}), "wrong way along x");
        VERIFY_CONTAINS(warnings_after("circle-of-willis", circle, Vec3::Constant(1000)), "times larger");
        VERIFY_CONTAINS(warnings_after("airway", circle, {1, 1, 1}), "do not know these labels");
        VERIFY_CONTAINS(warnings_after("airway", sample_of("airway"), {1, 1, -1}), "wrong way along z");
        Graph bare = circle;
        for (Edge& edge : bare.edges) {
            edge.label.clear();
        }
        QCOMPARE(warnings_after("circle-of-willis", bare, {1, 1, 1}), "");
        VERIFY_CONTAINS(warnings_after("circle-of-willis", bare, {-1, -1, 1}), "turned or mirrored");
    }

    void labels_are_restored_and_the_users_are_kept() {
        const RuleSet& rules = shipped("circle-of-willis").model().rules;
        Confusion confusion;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Graph truth = densified(sample_of("circle-of-willis", {seed}), seed < 5 ? 0.5 : 100);
            Graph graph = truth;
            for (Edge& edge : graph.edges) {
                edge.label.clear();
            }
            const Graph restored = labelled("circle-of-willis", graph).graph;
            for (int e = 0; e < truth.edge_count(); ++e) {
                confusion.add(truth.edges[e].label, restored.edges[e].label);
            }
            graph.edges[0].label = "acom";
            graph.edges[1].label = "stent";
            const Graph around = labelled("circle-of-willis", graph).graph;
            QCOMPARE(around.edges[0].label + around.edges[1].label, "acomstent");
            QCOMPARE(count_of(Rule::omega, around, rules), 0);
        }
        QCOMPARE_GT(confusion.balanced_accuracy(), 0.9);
    }

    void airways_are_labelled_by_radius_and_raised_until_omega_holds() {
        Graph graph =
            graph_of(7, {{0, 1, ""}, {1, 2, ""}, {2, 3, ""}, {3, 4, ""}, {4, 5, "thin"}, {5, 6, ""}});
        const std::array radii{5.0, 1.0, 1.0, 1.49, 9.0, 9.0};
        for (int e = 0; e < 6; ++e) {
            graph.edges[e].radius = radii.at(e);
        }
        std::string labels;
        for (const Edge& edge : labelled("airway", graph).graph.edges) {
            labels += edge.label + " ";
        }
        QCOMPARE(labels, "trunk thick medium thin thin medium ");
    }
};

QTEST_APPLESS_MAIN(AmendTest)
#include "amend_test.moc"
