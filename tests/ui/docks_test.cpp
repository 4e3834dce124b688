#include "core/io/branch_table.h"
#include "tests/support/models.h"
#include "tests/ui/dock_user.h"
#include "ui/panels/omega_model.h"
#include "ui/panels/plot.h"
#include "ui/text.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/viewport.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTableView>

using namespace ramify;

namespace {

void rename(User& user, const std::string& from, const QString& to) {
    auto* labels = user.find<QTableView>("labels");
    click_cell(labels, user.document().rules().find(from));
    user.press(Qt::Key_F2);
    auto* editor = labels->findChildren<QLineEdit*>().back();
    QTest::keyClicks(editor, to);
    QTest::keyClick(editor, Qt::Key_Return);
    QCoreApplication::processEvents();
}

long edges_called(const Graph& graph, const std::string& label) {
    return std::ranges::count(graph.edges, label, &Edge::label);
}

} // namespace

class DocksTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(Canvas::prepare_opengl()); }

    void omega_counts_where_each_pair_meets() {
        User user(file_with(basilar_tree()));
        const auto meetings = [&](const char* a, const char* b) {
            const RuleSet& rules = user.document().rules();
            return user.find<QTableView>("omega")
                ->model()
                ->index(rules.find(a), rules.find(b))
                .data(OmegaModel::meetings_role);
        };
        EVENTUALLY(meetings("BA", "L-PCA") == 1);
        QVERIFY(meetings("L-PCA", "L-PCA") == 1 && meetings("BA", "BA") == 0);
        user.delete_edge(0);
        EVENTUALLY(meetings("BA", "L-PCA") == 0);
    }

    void labels_are_added_recoloured_and_removed_in_one_step_each() {
        User user(file_with(basilar_tree()));
        const RuleSet before = user.document().rules();
        const auto rules = [&]() -> const RuleSet& { return user.document().rules(); };
        auto* labels = user.find<QTableView>("labels");
        user.press({"Ctrl+Alt+N"});
        QVERIFY(labels->isVisible());
        user.type_into("new-label", "<b>SCA");
        user.click_button("add-label");
        QCOMPARE(rules().labels.back().name, "<b>SCA");
        user.type_into("new-label", "ba");
        user.click_button("add-label");
        QVERIFY(user.dismiss_error().contains("already means the label BA"));

        when_dialog_opens([](QWidget& dialog) {
            auto* code = dialog.findChild<QLineEdit*>("qt_colorname_lineedit");
            code->selectAll();
            QTest::keyClicks(code, "#123456\r");
        });
        user.click_button("recolor-label");
        QCOMPARE(rules().labels.back().color, "#123456");
        click_cell(labels, rules().label_count() - 1, 2);
        QVERIFY(rules().labels.back().source);

        click_cell(labels, rules().find("R-PCA"));
        user.click_button("remove-label");
        QCOMPARE(rules().find("R-PCA"), none);
        QCOMPARE(edges_called(user.graph(), ""), 1);
        QVERIFY(!rules().omega.forbids(rules().find("L-PCA"), rules().find("L-Pcom")));
        QVERIFY(rules().omega.forbids(rules().find("L-PCA"), rules().find("R-Pcom")));
        QCOMPARE(user.document().history().count(), 4);
        user.document().history().setIndex(0);
        QVERIFY(rules() == before && !user.document().modified());
    }

    void the_model_obeys_omega_under_a_new_name_and_uses_that_name() {
        User user(file_with(airway_with_gaps(), "gaps.graphml"));
        const long thin = edges_called(user.graph(), "thin");
        click_tab(user, "Labels");
        rename(user, "thin", "twig");
        QCOMPARE(edges_called(user.graph(), "twig"), thin);
        QCOMPARE(user.document().history().count(), 1);
        rename(user, "medium", "thin");
        QVERIFY(user.dismiss_error().contains("already means the label twig"));

        run_job(user, {"Ctrl+L"});
        user.press({"Ctrl+Shift+Return"});
        QCOMPARE_GT(edges_called(user.graph(), "twig"), thin);
        QCOMPARE(edges_called(user.graph(), "thin"), 0);

        click_tab(user, "Omega");
        user.click_omega("twig", "medium");
        user.type_into("nodes", "64");
        run_job(user, {"Ctrl+G"});
        QCOMPARE_GT(edges_called(user.graph(), "twig"), 0);
        QCOMPARE(edges_called(user.graph(), "thin"), 0);
        QCOMPARE(test::count_of(Rule::omega, user.graph(), user.document().rules()), 0);

        user.click_button("reset-rules");
        QCOMPARE(edges_called(user.graph(), "twig"), 0);
        QCOMPARE_GT(edges_called(user.graph(), "thin"), 0);
    }

    void structural_rules_are_set_and_follow_undo() {
        User user(file_with(basilar_tree()));
        click_tab(user, "Structure");
        for (const char* rule : {"acyclic", "connected", "one-piece"}) {
            click(user.find<QWidget>(rule));
        }
        user.type_into("max-degree", "2\r");
        const Structure set{
            .acyclic = true, .max_degree = 2, .connected = true, .one_piece_per_label = false};
        QVERIFY(user.document().rules().structure == set);
        QCOMPARE(user.text_of("problem-count"), "1 problem");
        QCOMPARE(user.document().history().count(), 4);
        user.document().history().setIndex(0);
        QCOMPARE(user.find<QWidget>("acyclic")->property("checked"), false);
        QCOMPARE(user.find<QWidget>("max-degree")->property("text"), "No limit");
        QCOMPARE(user.document().history().count(), 4);
    }

    void the_inspector_measures_the_graph_and_the_selection() {
        Graph graph = basilar_tree();
        graph.keys = {{AttributeKey::Owner::edge, "note"}};
        graph.edges[0].attributes = {{0, "<i>tortuous"}};
        User user(file_with(graph, "noted.graphml"));
        auto* plot = static_cast<Plot*>(user.find<QWidget>("histogram"));
        EVENTUALLY(!plot->series().empty() && !plot->series()[0].points.empty());
        QCOMPARE(user.text_of("graph-Branches"), "3");
        QCOMPARE(user.text_of("graph-Total length"), "76.06 mm");
        QCOMPARE(user.text_of("graph-Pieces (β₀)"), "1");
        QCOMPARE(user.text_of("graph-Cycles (β₁)"), "0");
        QTest::keyClick(user.find<QComboBox>("quantity"), Qt::Key_End);
        QCOMPARE(plot->series()[0].points, QPolygonF({{1, 3}, {2, 1}, {3, 1}}));

        user.click_view(user.point_on(graph.edges[0]));
        QCOMPARE(user.text_of("selection-Length"), "20 mm");
        QCOMPARE(user.text_of("selection-note"), "<i>tortuous");
        QCOMPARE(user.find<QLabel>("selection-note")->textFormat(), Qt::PlainText);

        user.press_and_answer({"Ctrl+Shift+B"}, {qstr(scratch_path("branches.csv").string())});
        user.wait_for_job();
        QCOMPARE(read_file(scratch_path("branches.csv")), branch_table(user.graph()));
    }

    void a_histogram_counts_every_finite_value_once() {
        const double huge = std::numeric_limits<double>::infinity();
        for (const std::vector<double>& values :
             {std::vector{0.3}, {1, 1 + 1e-15}, {0, 0.1, 0.3, 3}, {-5, 1e9}, {0, 29}, {0, 30}, {2.5, huge}}) {
            double total = 0;
            for (const QPointF& bar : histogram(values).points) {
                total += bar.y();
            }
            QCOMPARE(total, std::ranges::count_if(values, [&](double value) { return value < huge; }));
        }
    }

    void everything_open_at_once_fits_a_small_screen_and_leaves_the_view_the_largest() {
        User user(file_with(airway_with_gaps(), "gaps.graphml"));
        user.click_button("more");
        user.type_into("nodes", "20");
        user.type_into("point-steps", "4");
        user.type_into("edge-steps", "4");
        run_job(user, Qt::Key_F6);
        run_job(user, {"Ctrl+L"});
        user.press(Qt::Key_F8);
        QCoreApplication::processEvents();
        QVERIFY(user.find<QWidget>("comparison")->isVisible() && user.find<QWidget>("links")->isVisible());
        QCOMPARE(user.window().size(), QSize(1366, 768));
        const auto area = [](const QSize& size) { return size.width() * size.height(); };
        for (const QDockWidget* dock : user.window().findChildren<QDockWidget*>()) {
            QCOMPARE_GT(area(user.window().viewport().size()), 1.5 * area(dock->size()));
        }
    }
};

QTEST_MAIN(DocksTest)
#include "docks_test.moc"
