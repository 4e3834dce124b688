#include "core/io/graph_file.h"
#include "tests/support/program.h"

#include <QtCore/QJsonArray>
#include <QtCore/QJsonDocument>
#include <QtCore/QJsonObject>
#include <QtTest/QTest>

#include <csignal>

using namespace ramify;
using namespace ramify::test;

class CommandLineTest : public QObject, Program {
    Q_OBJECT

private slots:
    void initTestCase() {
        QCOMPARE(ramify("generate --model circle-of-willis --count 6 --seed 3 --out all").status, 0);
    }

    void a_shard_equals_its_part_of_the_whole_run() {
        QCOMPARE(ramify("generate --model circle-of-willis --first 4 --seed 3 --threads 1 --out part").status,
                 0);
        QCOMPARE(read_file(scratch_ / "part/seed3_00004.graphml"),
                 read_file(scratch_ / "all/seed3_00004.graphml"));
        const auto manifest =
            QJsonDocument::fromJson(read_file(scratch_ / "part/manifest_seed3_00004.json").c_str());
        QCOMPARE(manifest["model"].toString(), "circle-of-willis");
    }

    void a_broken_graph_fails_the_check_until_it_is_completed() {
        Graph graph = load_graph(scratch_ / "all/seed3_00000.graphml").graph;
        QCOMPARE(std::erase_if(graph.edges, [](const Edge& edge) { return edge.label == "BA"; }), 1);
        save_graph(scratch_ / "broken.graphml", graph);
        const Outcome before = ramify("check broken.graphml --rules circle-of-willis --json");
        QCOMPARE(before.status, 1);
        QCOMPARE(QJsonDocument::fromJson(before.out)["violations"][0]["rule"].toString(), "source");
        QCOMPARE(ramify("complete broken.graphml --model circle-of-willis --out mended.graphml").out,
                 "mended.graphml: added 1 link\n");
        QCOMPARE(ramify("check mended.graphml --rules circle-of-willis").status, 0);
        const auto info = QJsonDocument::fromJson(ramify("info mended.graphml --json").out);
        QCOMPARE(info["edges"].toInt(), graph.edge_count() + 1);
        QCOMPARE(info["labels"]["BA"].toInt(), 1);
        QCOMPARE(info["bounds"].toArray().size(), 6);
    }

    void one_bad_file_does_not_stop_the_others() {
        std::filesystem::copy(scratch_ / "all", scratch_ / "mixed");
        write_file(scratch_ / "mixed/a.graphml", "");
        const Outcome outcome = ramify("label mixed --model circle-of-willis --out labelled");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.messages, "error: mixed/a.graphml:1: the file is empty\n");
        QCOMPARE(graph_files_in(scratch_ / "labelled").size(), 6);
    }

    void bad_usage_exits_with_2_and_writes_nothing() {
        for (const char* arguments :
             {"", "grow", "generate --model airway", "generate --model lung --out x",
              "generate --model airway --nodes 1 --out x", "generate --model airway --seed -1 --out x",
              "generate --model airway --with Acom --out x", "info nothing.graphml",
              "complete nothing.graphml --model airway --out x/y.graphml", "train nothing --out x/m"}) {
            const Outcome outcome = ramify(arguments);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty() && !outcome.messages.isEmpty(), arguments);
            QVERIFY2(!std::filesystem::exists(scratch_ / "x"), arguments);
        }
    }

    void every_command_has_help_with_an_example() {
        for (const QString command :
             {"generate", "complete", "label", "check", "info", "convert", "train", "evaluate"}) {
            VERIFY_CONTAINS(ramify(command + " --help").out, "Example:\n  ramify " + command + " ");
        }
    }

    void training_resumes_after_an_interrupt_and_after_a_kill() {
        for (const int signal : {SIGINT, SIGKILL, SIGTERM}) {
            QProcess process;
            process.setReadChannel(QProcess::StandardError);
            start(process, "train all --minutes 60 --threads 1 --out m.safetensors");
            QString messages;
            while (!messages.contains("validation") && process.waitForReadyRead(-1)) {
                messages += process.readAll();
            }
            QCOMPARE(messages.contains("resuming"), signal != SIGINT);
            kill(static_cast<pid_t>(process.processId()), signal);
            QCOMPARE(finish(process).status, signal == SIGKILL ? -1 : 130);
        }
    }

    void evaluate_prints_scores_and_writes_a_report() {
        std::filesystem::copy(scratch_ / "all", scratch_ / "<b>");
        const Outcome outcome =
            ramify("evaluate --model circle-of-willis --data <b> --count 5 --json --html r.html");
        const auto scores = QJsonDocument::fromJson(outcome.out);
        QCOMPARE(scores["generation"]["valid"].toInt(), 5);
        QCOMPARE_GT(scores["completion"]["deletions"]["f1"].toDouble(), 0.8);
        const QString page = read_file(scratch_ / "r.html").c_str();
        QCOMPARE(page.count("<svg"), 6 + 5 + 6);
        QVERIFY(page.contains("&lt;b&gt;") && !page.contains("<b>"));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
