#include "core/mask/mend.h"
#include "core/sampling/repair.h"
#include "tests/mask/damage.h"
#include "tests/mask/shapes.h"
#include "tests/support/models.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

namespace {

/// A trunk with a gap in it, a branch that lost its root, a fork that lost its stem, and an island.
const std::vector<Tube> broken{{{0, 0, 35}, {0, 0, 28}, 3.5},   {{0, 0, 28}, {0, 0, -10}, 2.5},
                               {{0, 0, -20}, {0, 0, -35}, 2},   {{7, 0, 15}, {25, 0, 2}, 1},
                               {{-8, 0, 4}, {-23, 6, -5}, 1.2}, {{-8, 0, 4}, {-23, -6, -5}, 1.2},
                               {{0, 15, 0}, {3, 15, 0}, 1.2}};

std::vector<Link> offered(const Graph& graph, const CompleteOptions& options = {}) {
    Trajectory trajectory;
    complete(shipped("airway"), shipped("airway").model().rules, graph, options, recorder(trajectory));
    return links_of(trajectory);
}

} // namespace

class GapsTest : public QObject {
    Q_OBJECT

private slots:
    void gaps_are_bridged_where_they_are_and_an_island_is_not() {
        const std::vector<Link> links = offered(graph_of(mask_of(broken), {}));
        std::vector<Vec3> middles;
        for (const Link& link : links) {
            middles.emplace_back((link.source.position + link.target.position) / 2);
            QCOMPARE_GT(link.confidence, 0.5);
        }
        QCOMPARE(links.size(), 3);
        QCOMPARE(share_near({{0, 0, -15}, {3.5, 0, 17.5}, {-4, 0, 6.5}}, middles, 2.5), 1.0);
    }

    void joining_a_fragment_gives_the_bridge_that_completion_would() {
        const Graph graph = graph_of(mask_of(broken), {});
        const RuleSet& rules = shipped("airway").model().rules;
        Trajectory joining;
        join(shipped("airway"), rules, graph, {{check(graph, rules).at(0)}}, {}, recorder(joining));
        QCOMPARE_GT(std::ranges::count(offered(graph), links_of(joining).at(0)), 0);
    }

    void a_rejected_bridge_is_not_offered_again_nor_one_outside_the_selection() {
        const Graph graph = graph_of(mask_of(broken), {});
        const Link first = offered(graph)[0];
        for (const Link& link : offered(graph, {.rejected = {first}})) {
            QVERIFY(!same_ends({link.source, link.target, true}, first));
        }
        const int end = std::ranges::find(graph.nodes, first.source) - graph.nodes.begin();
        QCOMPARE(offered(graph, {.only = {end}}).size(), 1);
    }

    void the_voxels_of_the_links_make_the_mask_whole() {
        const Denoiser& airway = shipped(airway_name);
        const RuleSet& rules = airway.model().rules;
        const Graph tree = sample_of("airway", {.nodes = 120});
        Mask whole = draw_graph(tree, rules, grid_around(tree, Vec3(0.8, 0.8, 1))).mask;
        std::ranges::for_each(whole.runs, [](VoxelRun& run) { run.value = 255; });
        whole.runs = tidied(whole.runs);
        whole.names.clear();
        const Damage damage(whole, 20, 0, 1);
        QCOMPARE(MaskPieces(damage.mask).count(), 21);
        const Repair repaired = repair(airway, rules, graph_of(damage.mask, rules), {});
        QVERIFY(check(repaired.graph, rules).empty());
        QCOMPARE_GE(damage.score(repaired.graph).f1(), 0.9);

        Mask mended = voxels_of_links(damage.mask, repaired.graph, rules);
        QCOMPARE(without(mended, damage.mask), mended);
        mended.runs.insert(mended.runs.end(), damage.mask.runs.begin(), damage.mask.runs.end());
        mended.runs = tidied(mended.runs);
        QCOMPARE(values_in(mended).size(), 1);
        QCOMPARE(MaskPieces(mended).count(), 21 - repaired.linked);
    }

    void a_traced_circle_gets_no_a1_that_it_never_had() {
        const Denoiser& circle = shipped(circle_name);
        const RuleSet& rules = circle.model().rules;
        for (std::uint64_t index = 0; index < 8; ++index) {
            Graph graph = sample_of("circle-of-willis", {.index = index, .variant = {.with = {"Acom"}}});
            const Incidence incidence(graph.node_count(), graph.edges);
            const auto meets_ica = [&](int node) {
                return std::ranges::any_of(incidence.at(node),
                                           [&](int edge) { return graph.edges[edge].label == "L-ICA"; });
            };
            const auto a1 = std::ranges::find_if(graph.edges, [&](const Edge& edge) {
                return edge.label == "L-ACA" && (meets_ica(edge.source) || meets_ica(edge.target));
            });
            if (a1 != graph.edges.end()) {
                graph.edges.erase(a1);
            }
            const Graph traced =
                graph_of(draw_graph(graph, rules, grid_around(graph, Vec3::Constant(0.5))).mask, rules);
            QCOMPARE(complete(circle, rules, traced, {}).graph.edge_count(), traced.edge_count());
        }
    }
};

QTEST_APPLESS_MAIN(GapsTest)
#include "gaps_test.moc"
