#include "core/evaluation/completion_score.h"
#include "core/model/skeleton.h"
#include "tests/support/graphs.h"
#include "tests/support/models.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

namespace {

const RuleSet& rules() {
    return shipped("airway").model().rules;
}

Graph airway() {
    return sample_of("airway", {.seed = 4, .nodes = 100});
}

std::vector<Link> offered(const Graph& graph, const CompleteOptions& options) {
    Trajectory trajectory;
    complete(shipped("airway"), rules(), graph, options, recorder(trajectory));
    return links_of(trajectory);
}

/// The edges within a distance of an end that is far from the trachea.
std::vector<int> region_of(const Graph& graph) {
    const Vec3 corner =
        std::ranges::min(graph.nodes, {}, [](const Node& node) { return node.position.z(); }).position;
    std::vector<int> edges;
    for (int e = 0; e < graph.edge_count(); ++e) {
        if ((graph.nodes[graph.edges[e].source].position - corner).norm() < 90) {
            edges.push_back(e);
        }
    }
    return edges;
}

} // namespace

/// Working on a part of a graph, or on a part of a result.
class PartialTest : public QObject {
    Q_OBJECT

private slots:
    void accepting_every_link_gives_the_completed_graph() {
        const Graph graph = with_deletions(airway(), 1, 0).graph;
        Graph accepted = graph;
        const std::vector<Link> links = offered(graph, {});
        QCOMPARE(add_links(accepted, links).size(), links.size());
        QCOMPARE(accepted.edge_count(), complete(shipped("airway"), rules(), graph, {}).graph.edge_count());
        QVERIFY(still_open(accepted, links).empty());
    }

    void a_link_that_lands_partway_splits_its_host_once_it_is_accepted() {
        Graph graph = graph_of(4, {{0, 1, "thin"}, {2, 3, "thin"}});
        const Link link{
            graph.nodes[2], {"gone", (graph.nodes[0].position + graph.nodes[1].position) / 2}, true, "thin"};
        QCOMPARE(add_links(graph, {link}), std::vector{3});
        QCOMPARE(graph.nodes[4].position, link.target.position);
        QCOMPARE(graph.edges[3].target, 4);
        QVERIFY(add_links(graph, {link}).empty());
    }

    void a_rejected_link_is_not_offered_again() {
        const Graph graph = with_deletions(airway(), 1, 0).graph;
        const std::vector<Link> first = offered(graph, {});
        QCOMPARE_GT(first.size(), 20U);
        for (const Link& link : offered(graph, {.rejected = first})) {
            QVERIFY(std::ranges::none_of(first, [&](const Link& old) { return same_ends(old, link); }));
        }
    }

    void only_the_chosen_nodes_get_links() {
        const Graph graph = with_deletions(airway(), 1, 0).graph;
        const Node end = offered(graph, {})[0].source;
        const int node = static_cast<int>(std::ranges::find(graph.nodes, end) - graph.nodes.begin());
        const std::vector<Link> links = offered(graph, {.only = {node}});
        QVERIFY(!links.empty());
        QVERIFY(std::ranges::all_of(
            links, [&](const Link& link) { return link.source == end || link.target == end; }));
    }

    void drawn_completions_differ_by_seed_and_obey_the_rules() {
        const Graph graph = with_deletions(airway(), 2, 0).graph;
        std::set<std::set<std::pair<int, int>>> different;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const Graph drawn =
                complete(shipped("airway"), rules(), graph, {.seed = seed, .draw = true}).graph;
            QCOMPARE(count_of(Rule::omega, drawn, rules()) + count_of(Rule::cycle, drawn, rules()), 0);
            std::set<std::pair<int, int>> edges;
            for (const Edge& edge : drawn.edges) {
                edges.insert(std::minmax(edge.source, edge.target));
            }
            different.insert(edges);
        }
        QCOMPARE_GE(different.size(), 3U);
    }

    void a_region_is_drawn_again_and_the_rest_stays() {
        const Graph graph = airway();
        const std::vector<int> region = region_of(graph);
        QCOMPARE_GT(region.size(), 5U);
        Graph rest = graph;
        remove_edges(rest, region);
        Trajectory trajectory;
        const Graph drawn =
            regenerate(shipped("airway"), rules(), graph, region, 1, recorder(trajectory)).graph;
        QVERIFY(check(drawn, rules()).empty());
        QCOMPARE_NE(drawn.nodes, graph.nodes);
        QCOMPARE(trajectory.graph_after(std::ssize(trajectory.steps)), drawn);
        for (int e = 0; e < rest.edge_count(); ++e) {
            QCOMPARE(drawn.edges[e], rest.edges[e]);
            for (const int node : {rest.edges[e].source, rest.edges[e].target}) {
                QCOMPARE(drawn.nodes[node], graph.nodes[node]);
            }
        }
    }

    void a_region_of_a_dense_unlabelled_graph_is_drawn_again() {
        Graph graph = densified(airway(), 1);
        for (Edge& edge : graph.edges) {
            edge.label.clear();
        }
        const Graph drawn = regenerate(shipped("airway"), rules(), graph, region_of(graph), 1).graph;
        QCOMPARE_LT(drawn.node_count(), graph.node_count());
        QVERIFY(check(drawn, rules()).empty());
    }

    void noising_ends_with_no_edges_and_no_trace_of_the_points() {
        const Graph graph = airway();
        const Graph noise = add_noise(graph, 1).graph;
        QVERIFY(noise.edges.empty());
        const auto [before, after] = std::pair{Frame::around(graph, ""), Frame::around(noise, "")};
        double correlation = 0;
        for (int node = 0; node < graph.node_count(); ++node) {
            correlation +=
                before.to_model(graph.nodes[node].position).dot(after.to_model(noise.nodes[node].position)) /
                (3 * graph.node_count());
        }
        QCOMPARE_LT(std::abs(correlation), 0.2);
        QCOMPARE_LT(std::abs(after.size / before.size - 1), 0.15);
    }
};

QTEST_GUILESS_MAIN(PartialTest)
#include "partial_test.moc"
