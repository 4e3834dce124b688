#include "core/io/graph_file.h"
#include "tests/support/program.h"

#include <QtCore/QJsonArray>
#include <QtCore/QJsonDocument>
#include <QtCore/QJsonObject>
#include <QtTest/QTest>

#include <clocale>

using namespace ramify;
using namespace ramify::test;

/// Files from other programs, against what networkx, VTK and numpy read in them.
class RealFormatsTest : public QObject, Program {
    Q_OBJECT

    const Path folder_ = Path(RAMIFY_DATA) / "formats";

private slots:
    void initTestCase() {
        if (!std::filesystem::exists(folder_)) {
            QSKIP("the public data sets are not there");
        }
        // Few machines have the locale installed, but most have its source.
        QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", (scratch_ / "de_DE.UTF-8").c_str()});
        qputenv("LOCPATH", scratch_.path().c_str());
    }

    void each_file_is_read_as_expected_data() {
        QTest::addColumn<QStringList>("row");
        QTest::addColumn<QByteArray>("locale");
        const QStringList lines =
            QString::fromStdString(read_file(folder_ / "EXPECTED.tsv")).trimmed().split('\n');
        for (const char* locale : {"C", "de_DE.UTF-8"}) {
            for (const QString& line : lines.mid(1)) {
                QTest::addRow("%s in %s", qPrintable(line.section('\t', 0, 0)), locale)
                    << line.split('\t') << QByteArray(locale);
            }
        }
    }

    void each_file_is_read_as_expected() {
        QFETCH(QStringList, row);
        QFETCH(QByteArray, locale);
        if (std::setlocale(LC_ALL, locale) == nullptr) {
            QSKIP("the German locale cannot be built here");
        }
        qputenv("LC_ALL", locale);
        const Path file = folder_ / row[0].toStdString();
        const Outcome outcome = ramify(QString("info --json \"%1\"").arg(file.c_str()));
        QCOMPARE(outcome.status, row[1] == "refused" ? 2 : 0);
        QCOMPARE(outcome.messages.contains(row[0]), row[1] != "opens");
        if (row[1] == "refused") {
            QVERIFY(outcome.out.isEmpty() && outcome.messages.count('\n') == 1);
            return;
        }
        const auto info = QJsonDocument::fromJson(outcome.out);
        QJsonArray found = info["bounds"].toArray();
        for (const char* count : {"components", "edges", "nodes"}) {
            found.prepend(info[count]);
        }
        for (int i = 2; i < row.size(); ++i) {
            const double expected = row[i].toDouble();
            QVERIFY2(row[i] == "NA" ||
                         std::abs(found.at(i - 2).toDouble(NAN) - expected) <= 1e-8 * std::abs(expected),
                     outcome.out);
        }
        // The window, unlike the command, adopts the locale, as this process has.
        const Graph graph = load_graph(file).graph;
        QCOMPARE(graph.edge_count(), info["edges"].toInt());
        QVERIFY(graph.nodes.empty() || std::ranges::min(graph.nodes, {}, [](const Node& node) {
                                           return node.position.x();
                                       }).position.x() == found.at(3).toDouble());
        save_graph(scratch_ / "copy.graphml", graph);
        QVERIFY(load_graph(scratch_ / "copy.graphml").graph == graph);
    }
};

QTEST_GUILESS_MAIN(RealFormatsTest)
#include "real_formats_test.moc"
