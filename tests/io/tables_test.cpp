#include "core/io/csv.h"
#include "core/io/csv_reader.h"
#include "core/io/graph_tables.h"
#include "tests/support/graphs.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

namespace {

constexpr const char* plain_nodes = "id,x,y,z\n1,0.5,2,3\n2,4,5,-6.25\n";
constexpr const char* plain_edges = "source,target,label,radius\n1,2,vein,1.5\n";

Graph read(const QByteArray& nodes, const QByteArray& edges = plain_edges) {
    return parse_tables({nodes.toStdString(), "n"}, {edges.toStdString(), "e"}).graph;
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void text_stays_text_and_reads_back() {
        const std::vector<std::string> texts{"=1+1",   "'=A1",         " @x", "-3.5",
                                             "'plain", "a,\"b\"\r\nc", "x;y", " a "};
        CsvWriter writer;
        for (const std::string& text : texts) {
            writer.text(text);
        }
        writer.end_row();
        QCOMPARE(writer.str(), "'=1+1,''=A1,\"' @x\",-3.5,'plain,\"a,\"\"b\"\"\r\nc\",\"x;y\",\" a \"\n");
        CsvReader reader(writer.str(), ',');
        QVERIFY(reader.next());
        QCOMPARE(reader.fields(), texts);
        QCOMPARE(CsvWriter().number(100000).number({}).number(0.1 + 0.2).str(),
                 "100000,,0.30000000000000004");
    }

    void the_way_a_table_is_saved_makes_no_difference_data() {
        QTest::addColumn<QByteArray>("nodes");
        const auto row = [](const char* name, const char* nodes) {
            QTest::newRow(name) << QByteArray(nodes);
        };
        row("Excel", "\xEF\xBB\xBFid,x,y,z\r\n1,0.5,2,3\r\n2,4,5,-6.25\r\n");
        row("old Mac", "id,x,y,z\r1,0.5,2,3\r2,4,5,-6.25");
        row("German Excel", "sep=;\nid;x;y;z\n1;0,500;2;3\n2;4;5;-6,250\n");
        row("quoted decimal commas", "id,x,y,z\n1,\"0,5\",2,3\n2,4,5,\"-6,25\"\n");
        row("tabs", "id\tx\ty\tz\n1\t0.5\t2\t3\n2\t4\t5\t-6.25\n");
        row("title and empty rows", "Scan 7, left,,\n,,,\nid,x,y,z\n\n1,0.5,2,3\n,,,\n2,4,5,-6.25\n,,,\n");
        row("empty columns", ",id,x,y,z,,\n,1,0.5,2,3,,\n,2,4,5,-6.25\n");
        row("quotes and blanks", "\"ID\", \"X\", Y , Z\n \"1\", 5e-1 , +2,3\n2,4,5,-6.25\n");
        row("another order", "z,Node ID,y,x\n3,1,2,0.5\n-6.25,2,5,4\n");
        row("pandas index", ",x,y,z\n1,0.5,2,3\n2,4,5,-6.25\n");
        row("numpy", "# id,x,y,z\n1,0.5,2,3\n2,4,5,-6.25\n");
    }

    void the_way_a_table_is_saved_makes_no_difference() {
        QFETCH(QByteArray, nodes);
        const Graph expected{{{"1", {0.5, 2, 3}}, {"2", {4, 5, -6.25}}}, {{0, 1, "vein", 1.5}}};
        QCOMPARE(read(nodes), expected);
    }

    void voreen_tables_give_radii_and_keep_their_measures() {
        const Graph graph =
            read("id;pos_x;pos_y;pos_z;degree\n0;1;2;3;1\n1;4;5;6;1\n",
                 "id;node1id;node2id;minRadiusAvg;avgRadiusAvg\n0;1;0;1.5;2.25\n1;0;1;-1;-1\n");
        QCOMPARE(graph.nodes[1].position, Vec3(4, 5, 6));
        QCOMPARE(graph.edges[0], (Edge{1, 0, "", 2.25, {}, "0", {{1, "1.5"}, {2, "2.25"}}}));
        QCOMPARE(graph.edges[1].radius, std::nullopt);
        QCOMPARE(graph.keys[0], (AttributeKey{AttributeKey::Owner::node, "degree", "long"}));
    }

    void units_node_radii_and_float_ids_are_understood() {
        const Graph graph = read("id,x (µm),y (µm),radius\n1,0,0,1\n2,1,0,2\n", "from,to\n1.0,2.0\n");
        QCOMPARE(graph.unit, "µm");
        QCOMPARE(graph.edges, (std::vector<Edge>{{0, 1, "", 1.5}}));
    }

    void a_space_may_differ_in_case_and_a_unit_that_differs_is_reported() {
        const LoadedGraph loaded =
            parse_tables({"id,x,y,space,unit\n1,0,0,RAS,mm\n2,1,0,ras,cm\n", "n"}, {"from,to\n1,2\n", "e"});
        QCOMPARE(loaded.graph.space, "RAS");
        QCOMPARE(loaded.graph.unit, "");
        QCOMPARE(loaded.warnings.at(0), "n:3: the unit is both 'mm' and 'cm', so the graph's is unknown");
    }

    void bad_tables_are_refused_with_line_and_cause() {
        const auto error = [](const char* nodes, const char* edges = plain_edges) {
            return error_of([&] { read(nodes, edges); });
        };
        QCOMPARE(error(""), "n:1: the file is empty");
        QCOMPARE(error("1,0,0,0\n"), "n:1: no header names the columns id, x, y and z");
        QCOMPARE(error("id,x,y,z\n1,0,0,0\n1,0,0,0\n"), "n:3: two nodes have the id '1'");
        QCOMPARE(error("id,x,y\n1,0,0\n2,1,1\nTotal,1,1\n"),
                 "n: the last row, 'Total', is no node; delete it");
        QCOMPARE(error("id,x,y,x\n"), "n:1: two columns are called 'x'");
        QCOMPARE(error("id,x,y,z\n1,0,5,2,3\n"), "n:2: the row has 5 fields and the header 4");
        QCOMPARE(error(plain_nodes, "source,target\n1,2\n\n1,7\n"),
                 "e:4: the target of an edge is '7', but no node has that id");
        VERIFY_CONTAINS(error("id,x,y,z\n1,0,NaN,0\n"), "n:2: node '1' has no number for its y coordinate");
        VERIFY_CONTAINS(error("id,x,y,z\n1,\"1,234\",0,0\n"),
                        "n:2: x is '1,234', which could be thousands or decimals");
        VERIFY_CONTAINS(error("id;x;y;z\n1;1.234;0;0\n2;0,5;0;0\n"),
                        "n:3: x is '0,5', but on line 2 x is '1.234'");
        VERIFY_CONTAINS(error("id,x,y,z\n\xE9,0,0,0\n"), "n:2: the text is not UTF-8");
        VERIFY_CONTAINS(error(plain_nodes, "source,target,label,radius\n1,2,ve"),
                        "e:2: the row has 3 fields");
        VERIFY_CONTAINS(error(plain_nodes, "source,target,label\n1,2,\"ve\n"),
                        "e:2: a quote is never closed");
    }

    void either_table_opens_the_pair_and_a_folder_lists_it_once() {
        const Scratch scratch;
        const Graph graph = read(plain_nodes);
        save_graph(scratch / "g.csv", graph);
        write_file(scratch / "measures.csv", "a,b\n");
        QCOMPARE(graph_files_in(scratch.path()), std::vector{scratch / "g_nodes.csv"});
        QCOMPARE(load_graph(scratch / "g_edges.csv").graph, graph);
        QCOMPARE(load_graphs({scratch / "g_edges.csv", scratch / "g_nodes.csv"}).graph, graph);
        VERIFY_CONTAINS(error_of([&] { load_graph(scratch / "measures.csv"); }),
                        "there is no measures_nodes.csv");
    }

    void neither_table_is_replaced_unless_both_can_be() {
        const Scratch scratch;
        write_file(scratch / "g_nodes.csv", "old");
        make_folder(scratch / "g_edges.csv");
        VERIFY_CONTAINS(error_of([&] { save_graph(scratch / "g.csv", read(plain_nodes)); }),
                        "g_edges.csv: cannot write");
        QCOMPARE(read_file(scratch / "g_nodes.csv"), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
    }
};

QTEST_APPLESS_MAIN(TablesTest)
#include "tables_test.moc"
