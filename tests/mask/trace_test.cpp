#include "core/io/rule_file.h"
#include "core/mask/cavities.h"
#include "core/mask/centre_lines.h"
#include "core/mask/label_pieces.h"
#include "core/mask/surface.h"
#include "core/model/random.h"
#include "tests/mask/shapes.h"
#include "tests/support/graphs.h"

#include <Eigen/Geometry>
#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

namespace {

using Labels = std::multiset<std::string>;

const std::vector<Tube> fork_tubes{
    {{0, 0, -30}, {0, 0, 0}, 3}, {{0, 0, 0}, {20, 5, 25}, 2}, {{0, 0, 0}, {-20, 0, 20}, 2}};

Mask noise(Random& random, double share, int values) {
    Mask mask{{.size = {12, 11, 10}, .axes = Vec3(0.5, 0.7, 1.6).asDiagonal()}};
    for (int i = 0; i < mask.grid.size.prod(); ++i) {
        if (random.chance(share)) {
            mask.runs.push_back({i % 12, i / 12 % 11, i / 132, 1, 1 + random.below(values)});
        }
    }
    mask.runs = tidied(mask.runs);
    return mask;
}

/// As many random edges between random nodes as fit without touching.
Graph loose_net(Random& random, bool labelled) {
    Graph net;
    for (int node = 0; node < 14; ++node) {
        net.nodes.push_back({"", Vec3{random.uniform(), random.uniform(), random.uniform()} * 60});
    }
    for (int tries = 0; tries < 40; ++tries) {
        const Edge edge{random.below(14), random.below(14),
                        labelled ? std::to_string(1 + random.below(4)) : "", random.uniform(0.6, 2.5)};
        if (net.length(edge) > 12 && std::ranges::none_of(net.edges, [&](const Edge& other) {
                return tubes_touch(net, edge, other, 2.5);
            })) {
            net.edges.push_back(edge);
        }
    }
    return net;
}

} // namespace

class TraceTest : public QObject {
    Q_OBJECT

    const RuleSet circle_ = load_rules("circle-of-willis");

private slots:
    void a_fork_has_its_ends_and_radii_whatever_the_voxels() {
        for (const Vec3& spacing : {Vec3(0.5, 0.5, 0.5), Vec3(0.4, 0.4, 1.6), Vec3(1, 0.5, 0.7)}) {
            const Graph view = junction_view(graph_of(mask_of(fork_tubes, spacing), {})).graph;
            QCOMPARE(view.edge_count(), 3);
            QCOMPARE(share_near(nodes_of_degree(view, 1), {{0, 0, -30}, {20, 5, 25}, {-20, 0, 20}}, 2), 1.0);
            QCOMPARE(share_near(nodes_of_degree(view, 3), {{0, 0, 0}}, 4), 1.0);
            for (const Edge& edge : view.edges) {
                const bool trunk =
                    (view.nodes[edge.source].position + view.nodes[edge.target].position).z() < 0;
                QCOMPARE_LT(std::abs(*edge.radius - (trunk ? 3 : 2)), 0.3);
                QCOMPARE(edge.label, "");
            }
        }
    }

    void a_turned_and_mirrored_grid_gives_the_same_place() {
        const Eigen::Matrix3d axes =
            Eigen::AngleAxisd(1, Vec3(1, 2, 3).normalized()).matrix() * Eigen::Scaling(0.6, -0.6, 0.9);
        const Grid grid{.size = {140, 140, 100}, .axes = axes, .origin = axes * Vec3(-70, -70, -50)};
        const Graph graph = graph_of(draw_tubes(fork_tubes, grid), {});
        QCOMPARE(graph.space, "LPS");
        QCOMPARE(share_near({{0, 0, -30}, {20, 5, 25}, {-20, 0, 20}}, nodes_of_degree(graph, 1), 2), 1.0);
    }

    void a_bar_of_even_width_keeps_its_length() {
        for (const int width : {1, 2, 4}) {
            Mask bar{{.size = {40, 5, 5}}};
            for (int row = 0; row < width * width; ++row) {
                bar.runs.push_back({0, row % width, row / width, 40, 1});
            }
            const Graph graph = graph_of(bar, {});
            QCOMPARE(nodes_of_degree(graph, 1).size(), 2);
            QCOMPARE_GT(measure(graph).total_length, 33);
        }
    }

    void depth_is_the_distance_to_the_background() {
        Random random(1);
        const Mask mask = noise(random, 0.97, 1);
        const Solid solid(mask, {});
        for (const int cell : solid.foreground()) {
            double nearest = HUGE_VAL;
            for (int i = 0; i < 14 * 13 * 12; ++i) {
                if (const Voxel voxel(i % 14 - 1, i / 14 % 13 - 1, i / 182 - 1); !mask.at(voxel)) {
                    nearest = std::min(
                        nearest, (mask.grid.position(voxel.cast<double>()) - solid.position(cell)).norm());
                }
            }
            QCOMPARE_LT(std::abs(solid.depth(cell) - nearest), 1e-4);
        }
    }

    void any_mask_gives_one_component_for_each_piece() {
        Random random(2);
        for (int trial = 0; trial < 150; ++trial) {
            const Mask mask = noise(random, random.uniform(0.02, 0.95), 1 + random.below(3));
            Mask binary = mask;
            std::ranges::for_each(binary.runs, [](VoxelRun& run) { run.value = 1; });
            binary.runs = tidied(binary.runs);
            fill_cavities(binary);
            const Graph graph = graph_of(mask, {});
            QCOMPARE(measure(graph).components, pieces_of_runs(binary).count());
            QVERIFY(
                std::ranges::all_of(graph.nodes, [](const Node& node) { return node.position.allFinite(); }));
            QVERIFY(std::ranges::all_of(graph.edges, [](const Edge& edge) { return edge.radius > 0; }));
        }
    }

    void a_drawn_graph_reads_back_with_its_betti_numbers() {
        Random random(3);
        for (int trial = 0; trial < 60; ++trial) {
            const Graph net = loose_net(random, trial % 2 == 1);
            const Vec3 spacing = trial % 3 == 0 ? Vec3(0.5, 0.5, 1) : Vec3(0.6, 0.6, 0.6);
            const Graph traced = graph_of(draw_graph(net, {}, grid_around(net, spacing)).mask, {});
            const auto [components, cycles] = betti(net);
            QCOMPARE(betti(traced),
                     std::pair(components - static_cast<int>(nodes_of_degree(net, 0).size()), cycles));
        }
    }

    void a_bump_is_a_spur_unless_pruning_is_off() {
        const Mask mask = mask_of(
            {{{-30, 0, 0}, {30, 0, 0}, 3}, {{0, 0, 0}, {0, 5, 0}, 0.5}, {{15, 0, 0}, {15, 0, 10}, 0.5}});
        QCOMPARE(nodes_of_degree(graph_of(mask, {}), 1).size(), 3);
        QCOMPARE(nodes_of_degree(graph_of(mask, {}, {.prune = 0}), 1).size(), 4);
        QCOMPARE(nodes_of_degree(graph_of(mask, {}, {.prune = 3}), 1).size(), 2);
    }

    void cavities_and_pinholes_make_no_loops() {
        const Mask holes = mask_of(
            {{{-20, 0, 0}, {-10, 0, 0}, 2}, {{5, 1, -9}, {5, 1, 9}, 0.1}, {{20, 0, 1}, {20, 0, 1}, 1}});
        const Graph graph = graph_of(without(mask_of({{{-30, 0, 0}, {30, 0, 0}, 4}}), holes), {});
        QCOMPARE(junction_view(graph).graph.edge_count(), 1);
    }

    void a_tight_ring_is_a_loop() {
        std::vector<Tube> ring;
        ring.reserve(40);
        for (int i = 0; i < 40; ++i) {
            const auto place = [](int step) {
                return Vec3(3.5 * std::cos(step / 6.0), 3.5 * std::sin(step / 6.0), 0);
            };
            ring.push_back({place(i), place(i + 1), 2});
        }
        QCOMPARE(betti(graph_of(mask_of(ring), {})), std::pair(1, 1));
    }

    void vessels_that_touch_again_and_again_make_no_ladder() {
        std::vector<Tube> tubes{{{-30, 0, 0}, {30, 0, 0}, 2}, {{-30, 5, 0}, {30, 5, 0}, 2}};
        for (const double x : {-18, -6, 6, 18}) {
            tubes.push_back({{x, 0, 0}, {x, 5, 0}, 0.8});
        }
        const Graph graph = graph_of(mask_of(tubes), {});
        QCOMPARE(betti(graph), std::pair(1, 0));
        QCOMPARE(nodes_of_degree(graph, 1).size(), 4);
    }

    void labelled_vessels_that_lie_together_each_keep_their_line() {
        const Graph graph = graph_of(mask_of({{{-20, 0, -20}, {-3, 0, -10}, 1.5, 11},
                                              {{-3, 0, -10}, {-1, 0, 0}, 1.5, 11},
                                              {{-1, 0, 0}, {-1, 0, 25}, 1.5, 11},
                                              {{20, 0, -20}, {3, 0, -10}, 1.5, 12},
                                              {{3, 0, -10}, {1, 0, 0}, 1.5, 12},
                                              {{1, 0, 0}, {1, 0, 25}, 1.5, 12},
                                              {{-3, 0, -10}, {3, 0, -10}, 0.8, 10}}),
                                     circle_);
        QCOMPARE(betti(graph), std::pair(1, 0));
        QCOMPARE(branch_labels(graph), (Labels{"Acom", "L-ACA", "L-ACA", "R-ACA", "R-ACA"}));
    }

    void a_label_change_snaps_to_a_junction_only_when_it_is_near() {
        for (const double reach : {3.0, 14.0}) {
            const Graph graph = graph_of(mask_of({{{0, 0, -30}, {0, 0, 0}, 2, 4},
                                                  {{0, 0, 0}, {reach, 0, 0}, 1.5, 4},
                                                  {{reach, 0, 0}, {30, 0, 0}, 1.5, 5},
                                                  {{0, 0, 0}, {-20, 0, 10}, 1.2, 11}}),
                                         circle_);
            const std::vector<Vec3> changes = nodes_of_degree(junction_view(graph).graph, 2);
            QCOMPARE(changes.size(), reach < 5 ? 0 : 1);
            QCOMPARE(branch_labels(graph).count("R-ICA"), 1 + changes.size());
            QVERIFY(changes.empty() || (changes[0] - Vec3(reach, 0, 0)).norm() < 1);
        }
    }

    void a_value_off_the_centre_line_is_not_lost() {
        const Mask mask = mask_of({{{-20, 0, 0}, {20, 0, 0}, 3, 1}, {{0, 2.5, 0}, {0, 2.5, 0}, 1, 10}});
        QCOMPARE(branch_labels(graph_of(mask, circle_)), (Labels{"BA", "BA", "Acom"}));
    }

    void values_choose_and_name_what_counts() {
        Mask mask = mask_of({{{-30, 0, 0}, {-10, 0, 0}, 2, 1},
                             {{-10, 0, 0}, {10, 0, 0}, 2, 3},
                             {{10, 0, 0}, {30, 0, 0}, 2, 600}});
        const auto labels = [&](const MaskOptions& options) {
            return branch_labels(graph_of(mask, circle_, options));
        };
        QCOMPARE(labels({}), (Labels{"BA", "L-PCA", "600"}));
        QCOMPARE(labels({.labels = false}), Labels{""});
        QCOMPARE(labels({parse_values("1")}), Labels{""});
        QCOMPARE(labels({parse_values("3")}), Labels{"L-PCA"});
        QCOMPARE(labels({parse_values("2 - 4, 512-")}), (Labels{"L-PCA", "600"}));
        mask.names = {{1, "l-mca"}, {3, "aneurysm"}};
        QCOMPARE(labels({}), (Labels{"L-MCA", "aneurysm", "600"}));
        VERIFY_CONTAINS(error_of([&] { labels({parse_values("7")}); }), "no voxel");
        for (const char* list : {"", "a", "1,", "5-2", "1 2", "1.5"}) {
            VERIFY_CONTAINS(error_of([&] { parse_values(list); }), "not a list of voxel values");
        }
    }

    void drawing_converts_space_and_unit_and_numbers_the_labels() {
        const Graph graph{.nodes = {{"a", {1000, 0, 0}}, {"b", {9000, 0, 0}}, {"c", {9000, 0, 9000}}},
                          .edges = {{0, 1, "r-ica", 1000}, {1, 2, "graft", 1000}},
                          .unit = "um",
                          .space = "RAS"};
        const Mask mask = draw_graph(graph, circle_, grid_around(graph, Vec3::Constant(0.5))).mask;
        QCOMPARE(mask.at(*mask.voxel_near({-4, 0, 0})), 4);
        QCOMPARE(mask.names.at(*mask.at(*mask.voxel_near({-9, 0, 6}))), "graft");
        VERIFY_CONTAINS(error_of([&] { grid_around(graph, Vec3::Constant(1e-4)); }), "2^31");
    }

    void a_surface_is_closed_faces_outwards_and_keeps_to_its_budget() {
        for (const double mirror : {1, -1}) {
            Mask ball = mask_of({{Vec3::Zero(), Vec3::Zero(), 15}});
            ball.grid.axes.col(0) *= mirror;
            ball.grid.origin.x() *= mirror;
            for (const int most : {100'000, 5'000}) {
                const Surface surface = surface_of(ball, most);
                QCOMPARE_LE(std::ssize(surface.triangles), most);
                QCOMPARE(surface.points.size(), surface.triangles.size() / 2 + 2);
                for (std::size_t p = 0; p < surface.points.size(); ++p) {
                    QCOMPARE_LT(std::abs(surface.points[p].norm() - 15), most > 5'000 ? 0.35 : 1.6);
                    QCOMPARE_GT(surface.normals[p].dot(surface.points[p].normalized()), 0.7);
                }
            }
        }
    }

    void a_stop_is_heeded() {
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, graph_of(mask_of(fork_tubes), {}, {}, source.get_token()));
    }
};

QTEST_APPLESS_MAIN(TraceTest)
#include "trace_test.moc"
