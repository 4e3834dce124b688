#include "core/io/rule_file.h"
#include "core/rules/labels.h"
#include "core/rules/violations.h"
#include "tests/support/graphs.h"

#include <QtTest/QTest>

#include <random>

using namespace ramify;
using namespace ramify::test;

class LabelsTest : public QObject {
    Q_OBJECT

private slots:
    void only_a_name_that_the_model_knows_stays_as_an_alias() {
        const RuleSet known = load_rules("airway");
        RuleSet rules = known;
        rename_label(rules, 0, "twgi", known);
        rename_label(rules, 0, "twig", known);
        QCOMPARE(rules.labels[0].aliases, std::vector<std::string>{"thin"});
        QCOMPARE(rules.find("THIN"), 0);
        QVERIFY(parse_rules(to_json_text(rules), "saved") == rules);
        VERIFY_CONTAINS(error_of([&] { add_label(rules, "thin"); }), "already means the label twig");
        VERIFY_CONTAINS(error_of([&] { rename_label(rules, 1, "", known); }), "needs a name");
        rename_label(rules, 0, "thin", known);
        QVERIFY(rules == known);
    }

    void removing_a_label_keeps_the_cells_of_the_others() {
        const RuleSet before = load_rules("circle-of-willis");
        RuleSet rules = before;
        remove_label(rules, 3);
        add_label(rules, "new");
        for (int a = 0; a < rules.label_count(); ++a) {
            for (int b = 0; b < rules.label_count(); ++b) {
                QCOMPARE(rules.omega.forbids(a, b), before.omega.forbids(before.find(rules.labels[a].name),
                                                                         before.find(rules.labels[b].name)));
            }
        }
    }

    void a_pair_meets_as_often_as_forbidding_it_gives_violations() {
        std::mt19937 random(1);
        RuleSet rules = load_rules("airway");
        for (int trial = 0; trial < 50; ++trial) {
            Graph graph = graph_of(8, {});
            for (int edge = 0; edge < 14; ++edge) {
                const std::size_t label = random() % 5;
                graph.edges.push_back({static_cast<int>(random() % 8), static_cast<int>(random() % 8),
                                       label < 4 ? rules.labels[label].name : ""});
            }
            const LabelUse use = label_use(graph, rules);
            for (int pair = 0; pair < 16; ++pair) {
                rules.omega = {};
                rules.omega.set(pair / 4, pair % 4, true);
                QCOMPARE(use.meetings[pair / 4][pair % 4],
                         std::ranges::count(check(graph, rules), Rule::omega, &Violation::rule));
            }
        }
    }
};

QTEST_APPLESS_MAIN(LabelsTest)
#include "labels_test.moc"
