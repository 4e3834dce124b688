#include "core/io/graph_file.h"
#include "core/io/rule_file.h"
#include "core/training/data_set.h"
#include "tests/support/program.h"

#include <QtCore/QDir>
#include <QtTest/QTest>

#include <sys/resource.h>

using namespace ramify;
using namespace ramify::test;

class ConvertTest : public QObject, Program {
    Q_OBJECT

    QStringList names_in(const std::string& folder) const {
        return QDir((scratch_ / folder).c_str())
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void initTestCase() {
        Graph vessel{.unit = "mm", .space = "LPS"};
        for (int n = 0; n <= 40; ++n) {
            vessel.nodes.push_back({"n" + std::to_string(n), {static_cast<double>(n), 0, 0}});
            if (n > 0) {
                vessel.edges.push_back({n - 1, n, n <= 20 ? "r-ica" : "5", 2});
            }
        }
        make_folder(scratch_ / "in");
        for (const char* name : {"a.graphml", "a.swc", "b.vtp", "c.csv"}) {
            save_graph(scratch_ / "in" / name, vessel);
        }
    }

    void simplify_keeps_a_label_change_and_rules_name_the_labels() {
        const Outcome outcome = ramify("convert in/b.vtp simple.graphml --simplify --rules circle-of-willis");
        QCOMPARE(outcome.out + outcome.messages, "simple.graphml: 3 nodes, 2 edges\n");
        QCOMPARE(load_graph(scratch_ / "simple.graphml").graph.edges,
                 (std::vector<Edge>{{0, 1, "R-ICA", 2}, {1, 2, "R-MCA", 2}}));
    }

    void a_folder_of_mixed_formats_goes_on_past_a_bad_file() {
        std::filesystem::copy(scratch_ / "in", scratch_ / "mixed");
        write_file(scratch_ / "mixed/bad.vtk",
                   "# vtk DataFile Version 4.2\nt\nBINARY\nDATASET POLYDATA\nPOINTS 9 float\nab");
        const Outcome outcome = ramify("convert mixed meshes --to stl");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(names_in("meshes"), (QStringList{"a.graphml.stl", "a.swc.stl", "b.stl", "c.stl"}));
        QVERIFY(outcome.messages.startsWith("error: mixed/bad.vtk: the file is damaged or cut off"));
        VERIFY_CONTAINS(outcome.messages, "warning: meshes/a.graphml.stl and 3 others: A mesh holds only");
        QCOMPARE(outcome.messages.count('\n'), 2);
    }

    void every_command_takes_the_volumes_that_convert_writes() {
        QCOMPARE(ramify("convert in volumes --spacing 1,1,0.5 --rules circle-of-willis").status, 0);
        QCOMPARE(
            ramify("convert in/a.swc like.nii.gz --like volumes/b.nii.gz --rules circle-of-willis").status,
            0);
        QCOMPARE(read_file(scratch_ / "like.nii.gz"), read_file(scratch_ / "volumes/b.nii.gz"));
        VERIFY_CONTAINS(ramify("check volumes --rules circle-of-willis").out, "4 of 4 graphs valid");
        const QByteArray part = ramify("info like.nii.gz --values 5 --rules circle-of-willis").out;
        QVERIFY2(part.contains("R-MCA") && !part.contains("R-ICA"), part);
        QCOMPARE(ramify("label like.nii.gz --model circle-of-willis --out labelled.vtp").status, 0);
        QCOMPARE(load_graph(scratch_ / "labelled.vtp").graph.space, "LPS");
    }

    void other_commands_warn_of_what_their_output_loses() {
        VERIFY_CONTAINS(ramify("complete in/c_edges.csv --model circle-of-willis --out c.swc").messages,
                        "warning: c.swc: SWC does not keep the nodes' ids.");
    }

    void bad_usage_writes_nothing() {
        const std::string before = read_file(scratch_ / "in/a.swc");
        for (const char* arguments :
             {"in/a.swc", "in/a.swc x/y.png", "in/a.swc x/y.mrk.json", "none.swc x/y.swc", "in x --to png",
              "in/a.swc x/y.swc --spacing 1", "in/a.swc x/y.nii --spacing 0",
              "in/a.swc x/y.nii --spacing 1e-5", "in/a.swc x/y.nii --like none.nii",
              "in/a.swc x/y.swc --values a", "in/a.swc in/a.swc", "in/b.swc in/c.swc in/a.swc"}) {
            const Outcome outcome = ramify(QString("convert ") + arguments);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty() && !outcome.messages.isEmpty(), arguments);
            QVERIFY2(!std::filesystem::exists(scratch_ / "x"), arguments);
        }
        QCOMPARE(read_file(scratch_ / "in/a.swc"), before);
    }

    void a_full_disk_leaves_the_old_file_and_no_litter() {
        make_folder(scratch_ / "full");
        write_file(scratch_ / "full/a.vtp", "old");
        QProcess process;
        process.setChildProcessModifier([] {
            const rlimit small{500, 500};
            setrlimit(RLIMIT_FSIZE, &small);
        });
        start(process, "convert in/a.swc full/a.vtp");
        const Outcome outcome = finish(process);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.messages, "error: full/a.vtp: cannot write: File too large\n");
        QCOMPARE(read_file(scratch_ / "full/a.vtp"), "old");
        QCOMPARE(names_in("full"), QStringList{"a.vtp"});
    }

    void evaluation_and_training_read_label_numbers_by_the_rules() {
        make_folder(scratch_ / "numbered");
        write_file(scratch_ / "numbered/a.swc",
                   "1 1 0 0 0 1 -1\n2 1 0 0 9 1 1\n3 2 -5 0 9 1 2\n4 3 5 0 9 1 2\n");
        const Graph graph =
            load_subjects(scratch_ / "numbered", load_rules("circle-of-willis"), {}).at(0).graph;
        QCOMPARE(std::ranges::count(graph.edges, "R-PCA", &Edge::label), 1);
    }

    void a_build_without_vtk_says_so() {
        make_folder(scratch_ / "bare/bin");
        std::filesystem::copy(installation_folder() / "bin/ramify", scratch_ / "bare/bin");
        QProcess process;
        process.start((scratch_ / "bare/bin/ramify").c_str(), {"info", (scratch_ / "in/b.vtp").c_str()});
        VERIFY_CONTAINS(finish(process).messages, "b.vtp: this Ramify was built without VTK");
    }
};

QTEST_GUILESS_MAIN(ConvertTest)
#include "convert_test.moc"
