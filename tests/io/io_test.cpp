#include "core/io/graphml.h"
#include "core/io/rule_file.h"
#include "core/io/swc.h"
#include "tests/support/graphs.h"

#include <QtCore/QRegularExpression>
#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

/// Flat, with capitals, a default, an edge before its nodes, and a colour called r.
constexpr const char* foreign_graphml =
    "<graphml>\n"
    "<key id='0' for='node' attr.name='X' attr.type='float'/>\n"
    "<key id='1' for='all' attr.name='Y' attr.type='int'/>\n"
    "<key id='red' for='node' attr.name='r' attr.type='int'/>\n"
    "<key id='shape' for='node' yfiles.type='nodegraphics'/>\n"
    "<key id='2' for='edge' attr.name='radius_avg' attr.type='double'/>\n"
    "<key id='3' for='edge' attr.name='Label'><default>vein</default></key>\n"
    "<graph edgedefault='directed'>\n"
    "<edge source='a' target='b'><data key='2'>0.5</data></edge>\n"
    "<node id='a'><data key='0'> 1.5 </data><data key='1'>+2</data><data key='red'>255</data></node>\n"
    "<node id='b'><data key='0'>3e1</data><data key='1'>-4</data><data key='shape'><box/></data></node>\n"
    "<edge source='b' target='a'><data key='2'>NaN</data><data key='3'>artery</data></edge>\n"
    "</graph></graphml>\n";

class IoTest : public QObject {
    Q_OBJECT

private slots:
    void a_graph_reads_back_equal() {
        using Owner = AttributeKey::Owner;
        Graph graph = graph_of(3, {{0, 1, "<b>&\"Ä'</b>"}, {0, 1, ""}, {2, 2, "thin"}});
        graph.unit = "µm";
        graph.space = "RAS";
        graph.keys = {{Owner::graph, "scan & date"}, {Owner::node, "visits", "int"}, {Owner::edge, "note"}};
        graph.attributes = {{0, " two\r\nlines "}};
        graph.nodes[1] = {"a \"b\"\t<c>", {0.1 + 0.2, -1e-300, 1.0 / 3}, {{1, "7"}}};
        graph.edges[0].radius = 2.0 / 3;
        graph.edges[1] = {
            .source = 0, .target = 1, .confidence = 0.875, .id = "e7", .attributes = {{2, " "}}};
        QCOMPARE(parse_graphml(to_graphml(graph), "f").graph, graph);
    }

    void other_programs_conventions_are_understood() {
        const auto [graph, warnings, mask] = parse_graphml(foreign_graphml, "f");
        QCOMPARE(graph.nodes[0].position, Vec3(1.5, 2, 0));
        QCOMPARE(graph.nodes[1].position, Vec3(30, -4, 0));
        QCOMPARE(graph.edges[0].label, "vein");
        QCOMPARE(graph.edges[0].radius, 0.5);
        QCOMPARE(graph.edges[1].label, "artery");
        QCOMPARE(graph.edges[1].radius, std::nullopt);
        QCOMPARE(graph.keys[graph.nodes[0].attributes.at(0).key].name, "r");
        QCOMPARE(warnings, std::vector<std::string>{"f: the drawing instructions in 'shape' are not kept"});
    }

    void of_two_spellings_the_first_counts_and_both_are_saved() {
        const Graph graph =
            parse_graphml(
                "<graphml><key id='X' for='node'/><key id='x' for='node'/><key id='y' for='node'/>"
                "<key id='Label' for='edge'/><key id='label' for='edge'/><graph>"
                "<node id='a'><data key='X'>1</data><data key='x'>9</data><data key='y'>2</data></node>"
                "<edge source='a' target='a'><data key='Label'>BA</data><data key='label'>old</data></edge>"
                "</graph></graphml>",
                "f")
                .graph;
        QCOMPARE(graph.nodes[0].position, Vec3(1, 2, 0));
        QCOMPARE(graph.edges[0].label, "BA");
        QCOMPARE(graph.keys.at(0).name + graph.keys.at(1).name, "x_label_");
        QCOMPARE(parse_graphml(to_graphml(graph), "f").graph, graph);
    }

    void encodings_and_line_ends_make_no_difference() {
        const Graph graph = graph_of(2, {{0, 1, "Ästchen"}});
        const QString text = QString::fromStdString(to_graphml(graph)).replace("\n", "\r\n");
        QCOMPARE(parse_graphml("\xEF\xBB\xBF" + text.toStdString(), "f").graph, graph);
        const QString wide = QChar(QChar::ByteOrderMark) + text;
        QCOMPARE(
            parse_graphml(
                {reinterpret_cast<const char*>(wide.utf16()), 2 * static_cast<std::size_t>(wide.size())}, "f")
                .graph,
            graph);
    }

    void bad_graphs_are_refused_with_line_and_cause_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << QByteArray(from) << QByteArray(to) << QString(message);
        };
        row("</graph></graphml>", "", "the XML is damaged or cut off");
        row("> 1.5 <", ">NaN<", "f:10: node 'a' has no number for its x coordinate");
        row("> 1.5 <", ">1,5<",
            "f:10: X is '1,5', which is not a finite number; write decimals with a point");
        row("> 1.5 <", ">inf<", "f:10: X is 'inf'");
        row("> 1.5 <", ">1e300<", "f:10: X is '1e300', which is over the limit");
        row("node id='b'", "node id='a'", "f:11: two nodes have the id 'a'");
        row("target='b'", "target='c'", "f:9: the target of an edge is 'c', but no node has that id");
        row(">0.5<", ">-2<", "f:9: radius_avg is negative");
        row("data key='red'", "data key='blue'", "f:10: no <key> declares 'blue' for a node");
        row("artery", "art\xE9re", "f:12: the text is not UTF-8");
        row("</graph>", "</graph><graph/>", "more than one graph");
        row("graphml>", "svg>", "this is not GraphML");
    }

    void bad_graphs_are_refused_with_line_and_cause() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        VERIFY_CONTAINS(error_of([&] {
                            parse_graphml(QByteArray(foreign_graphml).replace(from, to).toStdString(), "f");
                        }),
                        message);
    }

    void radii_on_nodes_become_radii_of_edges() {
        Graph graph = graph_of(3, {{0, 1, ""}, {1, 2, ""}});
        graph.keys = {{AttributeKey::Owner::node, "Radius", "double"}};
        graph.nodes[0].attributes = {{0, "1"}};
        graph.nodes[1].attributes = {{0, "2"}};
        QCOMPARE(parse_graphml(to_graphml(graph), "f").graph.edges,
                 (std::vector<Edge>{{0, 1, "", 1.5}, {1, 2, "", 2}}));
    }

    void gephis_edge_labels_and_text_in_parts_are_read() {
        const QByteArray text = QByteArray(foreign_graphml)
                                    .replace("'Label'", "'Edge Label'")
                                    .replace("artery", "ar<!-- </graph> -->t<![CDATA[<e>]]>ry");
        QCOMPARE(parse_graphml(text.toStdString(), "f").graph.edges[1].label, "art<e>ry");
    }

    void a_namespace_prefix_makes_no_difference() {
        const QString text = QString(foreign_graphml).replace(QRegularExpression("(</?)"), "\\1ns0:");
        QCOMPARE(parse_graphml(text.toStdString(), "f").graph, parse_graphml(foreign_graphml, "f").graph);
    }

    void a_file_of_many_batches_keeps_its_lines_and_can_be_stopped() {
        const Graph graph = graph_of(3000, {{0, 2999, "a"}});
        QByteArray text = QByteArray::fromStdString(to_graphml(graph));
        QCOMPARE(parse_graphml(text.toStdString(), "f").graph, graph);
        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, parse_graphml(text.toStdString(), "f", source.get_token()));
        const auto line = text.first(text.indexOf("\"n2500\"")).count('\n') + 1;
        QCOMPARE(error_of([&] { parse_graphml(text.replace("n2500", "n7").toStdString(), "f"); }),
                 QString("f:%1: two nodes have the id 'n7'").arg(line));
    }

    void files_beyond_the_limits_are_refused() {
        const auto error = [](const QByteArray& text) {
            return error_of([&] { parse_graphml(text.toStdString(), "f"); });
        };
        QCOMPARE(error("<graphml>\n" + QByteArray("<a>").repeated(1000)),
                 "f:2: too many levels of XML elements; the limit is 100");
        QCOMPARE(error("<graphml><graph>" + QByteArray("<node/>").repeated(5'000'001) + "</graph></graphml>"),
                 "f: too many nodes; the limit is 5000000");
        QCOMPARE(error_of([] { parse_swc(QByteArray("1\n").repeated(5'000'001).toStdString(), "f"); }),
                 "f: too many points; the limit is 5000000");
        const Scratch scratch;
        write_file(scratch / "rules.json", "");
        std::filesystem::resize_file(scratch / "rules.json", 17 << 20);
        VERIFY_CONTAINS(error_of([&] { load_rules(scratch / "rules.json"); }),
                        "too large; the limit is 16 MiB");
    }

    void swc_is_read_in_any_order_and_spelling() {
        const auto [graph, warnings, mask] = parse_swc(
            "# traced\r\n3.0\t3 1 2 3.5 0.25 1.0 # tip\r\n\r\n1 1 0 0 0 4 -1 extra\r\n9 7 5 5 5 1 8", "f");
        QCOMPARE(graph.node_count(), 3);
        QCOMPARE(graph.nodes[0].position, Vec3(1, 2, 3.5));
        QCOMPARE(graph.edges, (std::vector<Edge>{{1, 0, "basal dendrite", 0.25}}));
        QCOMPARE(warnings,
                 std::vector<std::string>{"f:5: no point has the parent's id 8, so this one is a root"});
        QCOMPARE(error_of([] { parse_swc("1 1 0 0 0 1 -1\n1 1 0 0 0 1 -1", "f"); }),
                 "f:2: two points have the id 1");
        QCOMPARE(error_of([] { parse_swc("1 1 0 nan 0 1 -1", "f"); }),
                 "f:1: y is 'nan', which is not a finite number");
        VERIFY_CONTAINS(error_of([] { parse_swc("1 1 0 0", "f"); }), "f:1: the line ends before its z");
    }

    void a_failed_save_leaves_the_old_file_and_no_litter() {
        const Scratch scratch;
        const Graph graph = graph_of(2, {{0, 1, "a"}});
        save_graph(scratch / "g.graphml", graph);
        VERIFY_CONTAINS(error_of([&] { save_graph(scratch / "g.graphml", graph_of(2, {{0, 1, "\a"}})); }),
                        "control character");
        VERIFY_CONTAINS(error_of([&] { save_graph(scratch / "no/g.graphml", graph); }), "No such file");
        VERIFY_CONTAINS(error_of([&] { save_graph(scratch / "g.png", graph); }), "unknown format");
        QCOMPARE(load_graph(scratch / "g.graphml").graph, graph);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
    }

    void saving_through_a_link_keeps_the_link() {
        const Scratch scratch;
        write_file(scratch / "real", "old");
        std::filesystem::create_symlink("real", scratch / "link");
        write_file(scratch / "link", "new");
        QCOMPARE(read_file(scratch / "real"), "new");
    }

    void edited_rules_read_back_equal() {
        RuleSet rules = load_rules("brain-arteries");
        rules.omega.set(2, 2, true);
        rules.labels[0].name = "\"BA\" ü";
        rules.structure.max_degree = 4;
        QCOMPARE(parse_rules(to_json_text(rules), "f"), rules);
    }

    void bad_rules_are_refused_with_the_cause() {
        const QString good = QString::fromStdString(to_json_text(load_rules("airway")));
        const auto error_with = [&](const char* from, const char* to) {
            return error_of([&] { parse_rules(QString(good).replace(from, to).toStdString(), "f"); });
        };
        VERIFY_CONTAINS(error_with("[0,0,1,1]", "[0,1,1,1]"),
                        "for thin and medium must both be 0 or both be 1");
        VERIFY_CONTAINS(error_with("[0,0,1,1]", "[0,0,1]"), "one column for each of the 4 labels");
        VERIFY_CONTAINS(error_with("acyclic", "acylic"), "unknown setting 'acylic'");
        VERIFY_CONTAINS(error_with("1.5", "null"), "'least_radius' is wrong: its type must be number");
        VERIFY_CONTAINS(error_with("medium", "THIN"), "used twice");
        VERIFY_CONTAINS(error_with(": 1,", ": 2,"), "format version is 2");
        VERIFY_CONTAINS(error_with("\n}", ""), ": the rule set is damaged or cut off");
        VERIFY_CONTAINS(error_with("\"numbers\":[]", "\"numbers\":[1e99]"), "a list of whole numbers");
        VERIFY_CONTAINS(error_with("true", QByteArray(1'000'000, '[')), "f: too many levels of JSON");
        VERIFY_CONTAINS(error_of([] { load_rules("airways"); }),
                        "one of airway, brain-arteries, circle-of-willis");
    }
};

QTEST_APPLESS_MAIN(IoTest)
#include "io_test.moc"
