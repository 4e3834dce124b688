#include "core/io/child_process.h"
#include "core/io/graph_file.h"
#include "core/io/rule_file.h"
#include "tests/support/graphs.h"

#include <QtTest/QTest>

#include <csignal>

#include <unistd.h>

using namespace ramify;
using namespace ramify::test;

namespace {

/// As VMTK writes them: two centrelines that repeat their common start, and a point on neither.
constexpr const char* centrelines = R"(<VTKFile type="PolyData" version="0.1"><PolyData>
<Piece NumberOfPoints="8" NumberOfLines="2">
<PointData><DataArray type="Float64" Name="MaximumInscribedSphereRadius" format="ascii">3 2 1 3 2 2 4 9</DataArray></PointData>
<CellData><DataArray type="Int32" Name="labels" format="ascii">4 99</DataArray></CellData>
<Points><DataArray type="Float32" NumberOfComponents="3" format="ascii">
0 0 0  0 0 1  1 0 2  0 0 0  0 0 1  0 0 1  -1 0 2  9 9 9</DataArray></Points>
<Lines><DataArray type="Int32" Name="connectivity" format="ascii">0 1 2 3 4 5 6</DataArray>
<DataArray type="Int32" Name="offsets" format="ascii">3 7</DataArray></Lines>
</Piece></PolyData></VTKFile>)";

/// A vertex, whose cell values come first; then a segment, its mirror, and a thinner one beside them.
constexpr const char* segments = R"(# vtk DataFile Version 3.0
3D Slicer output. SPACE=RAS
ASCII
DATASET POLYDATA
POINTS 3 float
0 0 0 1.5 0 0 5 5 5
VERTICES 1 2
1 0
LINES 3 9
2 0 1 2 1 0 2 0 1
CELL_DATA 4
SCALARS radius double
LOOKUP_TABLE default
7 2 2 1
)";

QByteArray curve(const QByteArray& space, const QByteArray& first, const QByteArray& second) {
    return R"({"markups": [{"type": "Curve", "coordinateSystem": ")" + space +
           R"(", "controlPoints": [{"position": [)" + first +
           R"(]}, {"position": "", "positionStatus": "Undefined"}, {"position": [)" + second +
           R"(]}], "measurements": [{"name": "Radius", "controlPointValues": [1, 0, 2]}]}]})";
}

} // namespace

class PolylinesTest : public QObject {
    Q_OBJECT

    Path file(const std::string& name, const QByteArray& content) const {
        write_file(scratch_ / name, content.toStdString());
        return scratch_ / name;
    }

    QString error(const std::string& name, const QByteArray& content) const {
        return error_of([&] { load_graph(file(name, content)); });
    }

    Scratch scratch_;

private slots:
    void centrelines_are_welded_and_their_numbers_named() {
        const LoadedGraph loaded = load_graph(file("a.VTP", centrelines), {load_rules("circle-of-willis")});
        QCOMPARE(loaded.graph.node_count(), 4);
        QCOMPARE(loaded.graph.edges,
                 (std::vector<Edge>{{0, 1, "R-ICA", 2.5}, {1, 2, "R-ICA", 1.5}, {1, 3, "99", 3}}));
        QCOMPARE(loaded.warnings.size(), 1);
        VERIFY_CONTAINS(loaded.warnings[0].c_str(), "clash with nothing: 99");
    }

    void single_segments_keep_lone_nodes_and_parallel_branches() {
        const Graph graph = load_graph(file("a.vtk", QByteArray(segments).replace("\n", "\r\n"))).graph;
        QCOMPARE(graph.node_count(), 3);
        QCOMPARE(graph.edges, (std::vector<Edge>{{0, 1, "", 2}, {0, 1, "", 1}}));
        QCOMPARE(graph.space, "RAS");
    }

    void lines_in_an_unstructured_grid_are_read() {
        const Graph graph =
            load_graph(file("a.vtk", "# vtk DataFile Version 2.0\nt\nASCII\nDATASET UNSTRUCTURED_GRID\n"
                                     "POINTS 2 float\n0 0 0 1 2 3\nCELLS 1 3\n2 0 1\nCELL_TYPES 1\n3\n"))
                .graph;
        QCOMPARE(graph, (Graph{{{"0"}, {"1", {1, 2, 3}}}, {{0, 1}}}));
    }

    void lying_vtk_files_are_refused_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* good, const char* from, const char* to, const char* message) {
            QTest::newRow(to) << QByteArray(good).replace(from, to) << QString(message);
        };
        row(centrelines, "Points=\"8\"", "Points=\"2000000000\"", "too many points; the limit is 5000000");
        row(centrelines, "Lines=\"2\"", "Lines=\"2000000000\"", "damaged");
        row(centrelines, ">3 7<", ">3 700000000<", "damaged");
        row(centrelines, "4 5 6<", "4 5 60<", "a line uses point 60, but the file has 8 points");
        row(centrelines, "4 99", "4", "damaged");
        row(centrelines, "</Piece></PolyData></VTKFile>", "</Pie", "damaged");
        row(segments, "LINES 3 9", "LINES 3 2000000000", "damaged");
        row(QByteArray(segments, std::string_view(segments).find("CELL_DATA")), "2 0 1 2 1 0", "5 0 1 2 1 0",
            "its lines do not add up");
        row(segments, "1.5 0 0", "nan 0 0", "damaged");
        row(segments, "7 2 2 1", "7 2", "damaged");
        row(segments, "LINES", "POLYGONS", "a surface or a solid, and no centrelines");
        row(segments, "# vtk", "solid", "this is not a legacy VTK file");
    }

    void lying_vtk_files_are_refused() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        VERIFY_CONTAINS(error(content.startsWith('<') ? "a.vtp" : "a.vtk", content), message);
    }

    void a_child_may_crash_fail_or_be_stopped() {
        const Allowance little{1 << 26, 60};
        QCOMPARE(run_in_child([] { return std::string(1 << 20, 'a'); }, little, {}),
                 std::string(1 << 20, 'a'));
        QCOMPARE(run_in_child([] { return std::string(1U << 31, 'a'); }, little, {}), std::nullopt);
        QCOMPARE(run_in_child([] { return std::to_string(raise(SIGKILL)); }, little, {}), std::nullopt);
        QCOMPARE(error_of([&] { run_in_child([]() -> std::string { throw Error("no"); }, little, {}); }),
                 "no");
        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, run_in_child([] { return std::to_string(pause()); }, little, source.get_token()));
    }

    void curves_in_several_files_join_where_they_meet() {
        const Graph graph = load_graphs({file("l-ica.mrk.json", curve("LPS", "0, 0, 0", "1, 2, 3")),
                                         file("2.mrk.json", curve("RAS", "-1, -2, 3", "-5, 0, 0")),
                                         file("again.mrk.json", curve("LPS", "1, 2, 3", "0, 0, 0"))},
                                        {load_rules("circle-of-willis")})
                                .graph;
        QCOMPARE(graph.node_count(), 3);
        QCOMPARE(graph.nodes[2].id, "2:1");
        QCOMPARE(graph.nodes[2].position, Vec3(5, 0, 0));
        QCOMPARE(graph.edges, (std::vector<Edge>{{0, 1, "L-ICA", 1.5, {}, "", {{1, "l-ica"}}},
                                                 {1, 2, "", 1.5, {}, "", {{1, "2"}}}}));
        QCOMPARE(graph.unit + graph.space, "mmLPS");
    }

    void trees_in_several_files_stay_apart() {
        const QByteArray tree = "# ramify unit: um\n1 1 0 0 0 1 -1\n2 3 1 0 0 1 1\n";
        QCOMPARE(load_graphs({file("a.swc", tree), file("b.swc", tree)}).graph.node_count(), 4);
        VERIFY_CONTAINS(error_of([&] {
                            load_graphs(
                                {scratch_ / "a.swc", file("c.mrk.json", curve("LPS", "0,0,0", "1,1,1"))});
                        }),
                        "c.mrk.json: its unit is 'mm', and that of the files before it 'um'");
    }

    void bad_curves_are_refused_with_the_cause() {
        VERIFY_CONTAINS(error("a.mrk.json", "{\n\"markups\": [\n"),
                        "a.mrk.json:3: the JSON is damaged or cut off");
        VERIFY_CONTAINS(error("a.mrk.json", R"({"markups": [{"type": "Fiducial"}]})"), "holds no curve");
        VERIFY_CONTAINS(error("a.mrk.json", curve("LPS", "0, 0, 0", "1, null, 3")),
                        "control point 3 has no position");
        VERIFY_CONTAINS(error("a.mrk.json", curve("IJK", "0, 0, 0", "1, 2, 3")),
                        "the coordinate system is 'IJK'");
        VERIFY_CONTAINS(error("a.mrk.json", QByteArray(1'000'000, '[')), "too many levels of JSON");
    }
};

QTEST_APPLESS_MAIN(PolylinesTest)
#include "polylines_test.moc"
