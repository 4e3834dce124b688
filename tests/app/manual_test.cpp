#include "tests/support/program.h"

#include <QtCore/QRegularExpression>
#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

/// Runs the manual's commands as they are written, in order and in one folder.
class ManualTest : public QObject, Program {
    Q_OBJECT

    void run_commands_of(const std::string& page) {
        static const QRegularExpression command(R"(^(?:build/bin/)?ramify ([^#\n]*?) *(?:#.*)?$)",
                                                QRegularExpression::MultilineOption);
        const auto text =
            QString::fromStdString(read_file(installation_folder() / "share/doc/ramify" / page));
        int count = 0;
        for (const QRegularExpressionMatch& match : command.globalMatch(text)) {
            const Outcome outcome = ramify(match.captured(1));
            QVERIFY2(outcome.status == 0,
                     qPrintable(match.captured(0) + "\n" + outcome.out + outcome.messages));
            ++count;
        }
        QCOMPARE_GE(count, 2);
    }

private slots:
    void readme() { run_commands_of("README.md"); }
    void tutorial() { run_commands_of("docs/tutorial.md"); }

    void every_link_and_picture_is_a_file() {
        static const QRegularExpression link(R"(\]\(([^#)]+))");
        const Path manual = installation_folder() / "share/doc/ramify";
        int count = 0;
        for (const Path& folder : {manual, manual / "docs", manual / "models"}) {
            for (const auto& entry : std::filesystem::directory_iterator(folder)) {
                const Path& page = entry.path();
                const auto text = QString::fromStdString(page.extension() == ".md" ? read_file(page) : "");
                for (const QRegularExpressionMatch& match : link.globalMatch(text)) {
                    const Path target = (folder / match.captured(1).toStdString()).lexically_normal();
                    QVERIFY2(std::filesystem::is_regular_file(target), target.c_str());
                    ++count;
                }
            }
        }
        QCOMPARE_GT(count, 0);
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
