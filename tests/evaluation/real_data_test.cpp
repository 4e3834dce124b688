#include "core/evaluation/evaluate.h"
#include "core/io/graph_file.h"
#include "tests/support/models.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

/// Reads the public data sets, which are not part of the project, from RAMIFY_DATA.
class RealDataTest : public QObject {
    Q_OBJECT

    const Path data_ = RAMIFY_DATA;

private slots:
    void initTestCase() {
        if (!std::filesystem::exists(data_)) {
            QSKIP("the data sets are not at " RAMIFY_DATA);
        }
    }

    void omega_is_broken_in_every_invalid_circle_and_in_no_training_one() {
        const RuleSet& rules = shipped("circle-of-willis").model().rules;
        for (const std::string part : {"invalid", "train"}) {
            for (const Path& file : graph_files_in(data_ / "circle-of-willis" / part)) {
                QVERIFY2((count_of(Rule::omega, load_graph(file).graph, rules) > 0) == (part == "invalid"),
                         file.c_str());
            }
        }
    }

    void deleted_edges_are_restored_lawfully() {
        for (const std::string name : {"circle-of-willis", "airway"}) {
            const std::vector<Subject> whole =
                load_subjects(data_ / name / "val", {}, [](const std::string&) {});
            const CompletionReport report =
                evaluate_completion(shipped(name), shipped(name).model().rules, whole, {});
            QCOMPARE_GE(report.deletions.f1(), 0.95);
            QCOMPARE(report.deletions.split_edges(), 0);
            QCOMPARE(report.lawful, report.trials);
        }
    }
};

QTEST_APPLESS_MAIN(RealDataTest)
#include "real_data_test.moc"
