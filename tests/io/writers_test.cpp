#include "core/graph/measures.h"
#include "core/io/graph_file.h"
#include "core/io/rule_file.h"
#include "core/io/swc.h"
#include "core/io/tube_mesh.h"
#include "tests/support/graphs.h"

#include <Eigen/Geometry>
#include <QtTest/QTest>

#include <numbers>
#include <random>

using namespace ramify;
using namespace ramify::test;

namespace {

using Owner = AttributeKey::Owner;

/// With loops, parallel edges, lone and coincident nodes, missing values and awkward text.
Graph random_graph(unsigned seed) {
    static const std::array<std::string, 9> texts{
        "vein", "<b>&\"Ä'", "=SUM(A1)", "a,b;c", "two\nlines", "-1", "50% #x", "'@", std::string(300, 'w')};
    std::mt19937 random(seed);
    const auto text = [&] { return texts.at(random() % texts.size()); };
    const auto number = [&] { return std::ldexp(static_cast<double>(random()) - 2e9, -20) / 3; };
    Graph graph{.unit = "µm",
                .space = "RAS",
                .keys = {{Owner::node, "visits", "long"}, {Owner::edge, "a <note> & \"more\""}}};
    for (unsigned n = 0, count = 2 + random() % 8; n < count; ++n) {
        graph.nodes.push_back({text() + std::to_string(n),
                               n % 4 == 3 ? graph.nodes[0].position : Vec3{number(), number(), number()},
                               {{0, std::to_string(random() % 100)}}});
    }
    graph.edges.push_back({0, 1, "artery", 1, 0.5, "first", {{1, "note"}}});
    for (unsigned e = random() % 12; e > 0; --e) {
        Edge& edge = graph.edges.emplace_back(Edge{static_cast<int>(random() % graph.nodes.size()),
                                                   static_cast<int>(random() % graph.nodes.size())});
        edge.label = random() % 3 == 0 ? "" : text();
        edge.radius = random() % 3 == 0 ? std::nullopt : std::optional(std::abs(number()));
        edge.attributes.assign(random() % 2, {1, text()});
    }
    return graph;
}

std::multiset<std::tuple<double, double, std::string, double>> branches(const Graph& graph) {
    std::multiset<std::tuple<double, double, std::string, double>> found;
    for (const Edge& edge : graph.edges) {
        const auto [a, b] =
            std::minmax(graph.nodes[edge.source].position.z(), graph.nodes[edge.target].position.z());
        found.emplace(a, b, edge.label, edge.radius.value_or(-1));
    }
    return found;
}

Graph with_radii(Graph graph, const std::vector<double>& radii) {
    for (int e = 0; e < graph.edge_count(); ++e) {
        graph.edges[e].radius = radii[e];
    }
    return graph;
}

} // namespace

class WritersTest : public QObject {
    Q_OBJECT

    Graph through(const std::string& name, const Graph& graph, const WriteOptions& options = {}) const {
        save_graph(scratch_ / name, graph, options);
        return load_graph(scratch_ / name).graph;
    }

    Scratch scratch_;

private slots:
    void any_graph_reads_back_equal() {
        for (const char* name : {"g.graphml", "g.vtp", "g.vtk", "g.csv"}) {
            for (unsigned seed = 0; seed < 25; ++seed) {
                const Graph graph = random_graph(seed);
                QVERIFY2(through(name, graph) == graph && losses(name, graph).empty(),
                         name + QByteArray::number(seed));
            }
        }
        QVERIFY(read_file(scratch_ / "g.vtk")
                    .starts_with("# vtk DataFile Version 4.2\nRamify graph. SPACE=RAS\n"));
    }

    void the_graphs_own_attributes_are_kept_or_missed() {
        Graph graph = graph_of(2, {});
        graph.keys = {{Owner::graph, "patient"}};
        graph.attributes = {{0, "A 7"}};
        QCOMPARE(through("g.vtp", graph), graph);
        QCOMPARE(through("g.vtk", graph), graph);
        QCOMPARE(losses("g.csv", graph),
                 std::vector<std::string>{"Tables do not keep the graph's own 'patient'."});
    }

    void numbered_labels_stay_numbers_until_rules_name_them() {
        const RuleSet rules = load_rules("circle-of-willis");
        Graph graph = graph_of(3, {{0, 1, "4"}, {1, 2, "5"}});
        graph.keys = {{Owner::edge, "label", "long"}};
        for (const char* name : {"g.graphml", "g.vtp", "g.vtk", "g.csv"}) {
            QCOMPARE(through(name, graph), graph);
            QCOMPARE(load_graph(scratch_ / name, {rules}).graph,
                     graph_of(3, {{0, 1, "R-ICA"}, {1, 2, "R-MCA"}}));
        }
        VERIFY_CONTAINS(read_file(scratch_ / "g.graphml").c_str(), R"(attr.name="label" attr.type="long")");
        graph.edges[1].label = "Acom";
        QCOMPARE(through("g.graphml", graph, {rules}).edges[1].label, "10");
        QCOMPARE(through("g.graphml", graph), graph_of(3, {{0, 1, "4"}, {1, 2, "Acom"}}));
    }

    void vtk_files_get_the_rules_numbers_beside_the_names() {
        const Graph graph = graph_of(2, {{0, 1, "Acom"}});
        QCOMPARE(through("g.vtp", graph, {load_rules("circle-of-willis")}), graph);
        VERIFY_CONTAINS(read_file(scratch_ / "g.vtp").c_str(),
                        R"(type="Int32" Name="labels" format="binary" RangeMin="10")");
    }

    void swc_is_written_as_it_was_read() {
        const std::string text = "# id type x y z radius parent\n2 1 0 0 0 4 -1\n5 3 1 2 3.5 0.25 2\n6 7 1 0 "
                                 "0 1 2\n9 0 7 7 7 1 -1\n";
        const Graph graph = parse_swc(text, "f").graph;
        QCOMPARE(to_swc(graph), text);
        QVERIFY(losses("g.swc", graph).empty());
    }

    void swc_keeps_names_and_breaks_cycles_at_their_thinnest() {
        Graph graph = with_radii(graph_of(4, {{0, 1, "L-ICA"}, {2, 1, "axon"}, {2, 0, "3"}, {3, 2, "2"}}),
                                 {2, 3, 1, 4});
        graph.space = "RAS";
        QCOMPARE(losses("g.swc", graph),
                 (std::vector<std::string>{
                     "SWC holds only trees, so each cycle loses its thinnest edge: 1 edge in all.",
                     "SWC does not keep the nodes' ids."}));
        const Graph copy = through("g.swc", graph);
        QCOMPARE(copy.nodes[0].position, graph.nodes[3].position);
        QCOMPARE(copy.space, "RAS");
        graph.edges.erase(graph.edges.begin() + 2);
        QVERIFY(branches(copy) == branches(graph));
    }

    void swc_types_are_named_by_rules_that_number_them() {
        const char* text = "1 1 0 0 0 1 -1\n2 4 1 0 0 1 1\n";
        write_file(scratch_ / "g.swc", text);
        QCOMPARE(load_graph(scratch_ / "g.swc", {load_rules("circle-of-willis")}).graph.edges[0].label,
                 "R-ICA");
        QCOMPARE(load_graph(scratch_ / "g.swc", {load_rules("airway")}).graph.edges[0].label,
                 "apical dendrite");
    }

    void tubes_are_closed_face_outwards_and_have_their_volume() {
        Graph graph = with_radii(graph_of(4, {{0, 1, "a b"}, {2, 1, "a b"}, {3, 3, ""}}), {1, 1, 1});
        graph.nodes[0].position = {0, 0, 0};
        graph.nodes[1].position = {10, 0, 0};
        graph.nodes[2].position = {18, 0, 0};
        const std::string stl = to_stl(graph);
        std::map<std::array<float, 6>, int> sides;
        double volume = 0;
        for (std::size_t at = 84; at < stl.size(); at += 50) {
            std::array<float, 12> facet{};
            std::memcpy(facet.data(), &stl[at], sizeof facet);
            const auto corner = [&](int c) { return Eigen::Vector3f(&facet.at(3 + 3 * (c % 3))); };
            volume += corner(0).dot(corner(1).cross(corner(2))) / 6;
            for (int c = 0; c < 3; ++c) {
                const Eigen::Vector3f a = corner(c);
                const Eigen::Vector3f b = corner(c + 1);
                ++sides[{a.x(), a.y(), a.z(), b.x(), b.y(), b.z()}];
                --sides[{b.x(), b.y(), b.z(), a.x(), a.y(), a.z()}];
            }
        }
        QVERIFY(std::ranges::all_of(sides, [](const auto& side) { return side.second == 0; }));
        const double round = std::numbers::pi * (18 + 4.0 / 3);
        QVERIFY(volume > 0.94 * round && volume < round);
        const QString obj = QString::fromStdString(to_obj(graph));
        QCOMPARE(obj.count("\nf "), (stl.size() - 84) / 50);
        VERIFY_CONTAINS(obj, "\ng a_b\n");
    }

    void a_volume_opens_as_a_graph_with_its_mask() {
        Graph graph = with_radii(graph_of(3, {{0, 1, "R-ICA"}, {1, 2, "R-MCA"}}), {2, 2});
        graph.nodes[1].position = {20, 0, 0};
        graph.nodes[2].position = {40, 10, 0};
        const RuleSet rules = load_rules("circle-of-willis");
        for (const char* name : {"g.nii.gz", "g.nrrd"}) {
            save_graph(scratch_ / name, graph, {rules, Vec3(1, 1, 0.5)});
            const LoadedGraph loaded = load_graph(scratch_ / name, {rules});
            QVERIFY(loaded.mask != nullptr);
            QCOMPARE(measure(loaded.graph).components, 1);
            const std::vector<int> labels = rules.labels_of(loaded.graph);
            QCOMPARE(std::set(labels.begin(), labels.end()),
                     (std::set{rules.find("R-ICA"), rules.find("R-MCA")}));
        }
    }
};

QTEST_APPLESS_MAIN(WritersTest)
#include "writers_test.moc"
