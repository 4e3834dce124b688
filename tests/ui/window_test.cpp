#include "core/io/graph_file.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/user.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/viewport.h"

#include <QApplication>
#include <QDropEvent>
#include <QListView>
#include <QMimeData>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

using namespace ramify;

class WindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() { QVERIFY(Canvas::prepare_opengl()); }

    void the_view_draws_labels_selections_deletions_and_violations() {
        User user(file_with(basilar_tree()));
        user.press(Qt::KeypadModifier | Qt::Key_1);
        const RuleSet rules = user.document().rules();
        const auto shows = [&](const Edge& edge) {
            const QColor color(qstr(rules.labels[rules.find(edge.label)].color));
            return count_hue(around(user.view(), user.point_on(edge), 2), color) == 25;
        };
        const std::vector<Edge> edges = user.graph().edges;
        EVENTUALLY(std::ranges::all_of(edges, shows));
        QVERIFY(user.point_on(edges[2]).x() > user.point_on(edges[1]).x()); // The patient faces us.

        const QImage plain = user.view();
        QCOMPARE(user.window().viewport().capture().convertToFormat(plain.format()), plain);
        user.click_view(user.point_on(edges[3]));
        user.click_view(user.point_on(edges[0]), Qt::ControlModifier);
        QCOMPARE(user.document().selection().edges, (std::vector{3, 0}));
        EVENTUALLY(user.view() != plain);
        user.press(Qt::Key_Delete);
        EVENTUALLY(!shows(edges[0]) && !shows(edges[3]) && shows(edges[1]));
        user.press({"Ctrl+Z"});
        user.press(Qt::Key_Escape);
        EVENTUALLY(user.view() == plain);

        QCOMPARE(count_hue(plain, alarm_color), 0);
        user.click_omega("BA", "R-PCA");
        EVENTUALLY(count_hue(around(user.view(), user.point_on(edges[0]), 25), alarm_color) > 100);
        QVERIFY(shows(edges[3]));
        auto* problems = user.find<QListView>("problems");
        QCOMPARE(problems->model()->rowCount(), 1);
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                          problems->visualRect(problems->model()->index(0, 0)).center());
        QCOMPARE(user.document().selection().edges, (std::vector{0, 1}));

        user.press({"Ctrl+A"});
        user.press(Qt::Key_Delete);
        EVENTUALLY(user.view().convertToFormat(QImage::Format_Indexed8).colorCount() == 1);
    }

    void dragging_moves_the_camera_and_never_selects() {
        User user(file_with(basilar_tree()));
        const Edge edge = user.graph().edges[3];
        const QPoint shift(40, -30);
        const QPoint start = user.point_on(edge);
        user.drag_view(start, start + shift, Qt::MiddleButton);
        user.drag_view(start, start + shift, Qt::LeftButton, Qt::ShiftModifier);
        const QPoint panned = user.point_on(edge);
        QVERIFY((panned - start - 2 * shift).manhattanLength() <= 2);
        user.drag_view(panned, panned - shift, Qt::LeftButton);
        QVERIFY(user.point_on(edge) != panned);
        QVERIFY(user.document().selection().empty());

        user.press(Qt::Key_0);
        QCOMPARE(user.point_on(edge), start);
        const float scale = user.window().viewport().camera().pixels_per_unit();
        QWheelEvent wheel(start, {}, {}, {0, 240}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(user.window().viewport().surface(), &wheel);
        QVERIFY(user.window().viewport().camera().pixels_per_unit() > scale);
        QVERIFY((user.point_on(edge) - start).manhattanLength() <= 4);

        user.click_view(user.point_on(edge, 0));
        QCOMPARE(user.document().selection().nodes, std::vector{edge.source});
    }

    void omega_fits_seventeen_labels_and_takes_keys() {
        User user(file_with(basilar_tree()));
        const QString file = qstr(rule_presets.locate("brain-arteries").string());
        user.press_and_answer({"Ctrl+Alt+O"}, {file});
        auto* table = user.find<QTableView>("omega");
        QCOMPARE(table->model()->rowCount(), 17);
        EVENTUALLY(table->viewport()->rect().contains(table->visualRect(table->model()->index(16, 16))));

        const RuleSet loaded = user.document().rules();
        user.click_omega("BA", "BA");
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Space);
        for (const QModelIndex& cell : {table->model()->index(0, 1), table->model()->index(1, 0)}) {
            QCOMPARE(cell.data(Qt::CheckStateRole).toInt() == Qt::Checked, !loaded.omega.forbids(0, 1));
        }
        const QString saved = folder_.filePath("mine.json");
        user.press_and_answer({"Ctrl+Alt+S"}, {saved});
        QVERIFY(load_rules(saved.toStdString()) == user.document().rules());
        user.click_button("reset-rules");
        QVERIFY(!user.document().rules_edited());
    }

    void unsaved_work_survives_a_bad_file_and_a_cancelled_quit() {
        const Path file = file_with(basilar_tree());
        User user(file);
        user.delete_edge(0);
        const Graph edited = user.graph();
        QCOMPARE(edited.edge_count(), 3);

        const QString bad = folder_.filePath("<b>bad.graphml");
        write_file(bad.toStdString(), "<graphml><graph>");
        user.press_and_answer({"Ctrl+O"}, {bad, QMessageBox::Discard});
        QVERIFY(user.dismiss_error().contains("<b>bad.graphml"));
        QVERIFY(user.graph() == edited);

        user.press_and_answer({"Ctrl+Q"}, {QMessageBox::Cancel});
        QVERIFY(user.window().isVisible());
        user.press_and_answer({"Ctrl+Q"}, {QMessageBox::Save});
        QVERIFY(!user.window().isVisible());
        QVERIFY(load_graph(file).graph.edges == edited.edges);
    }

    void edits_that_a_generation_replaced_are_offered_for_saving() {
        const Path file = file_with(basilar_tree());
        User user(file);
        user.delete_edge(0);
        for (int run = 0; run < 2; ++run) {
            user.click_button("generate");
            user.wait_for_job();
        }
        user.press_and_answer({"Ctrl+Q"}, {QMessageBox::Discard, QMessageBox::Save});
        QCOMPARE(load_graph(file).graph.edge_count(), 3);
    }

    void a_graph_read_from_swc_is_saved_under_a_new_name() {
        const Path file = folder_.filePath("cell.swc").toStdString();
        write_file(file, "1 1 0 0 0 1 -1\n2 3 0 0 9 1 1\n");
        User user(file);
        user.press_and_answer({"Ctrl+S"}, {folder_.filePath("cell.graphml")});
        QCOMPARE(load_graph(folder_.filePath("cell.graphml").toStdString()).graph.edges.at(0).label,
                 "basal dendrite");
    }

    void cancelling_a_generation_brings_the_graph_back_into_view() {
        User user(file_with(basilar_tree()));
        const QPoint before = user.point_on(user.graph().edges[3]);
        connect(&user.window().jobs(), &Jobs::progressed, [&] { user.click_button("cancel"); });
        user.click_button("generate");
        user.wait_for_job();
        QCOMPARE(user.text_of("headline"), "Cancelled.");
        QCOMPARE(user.graph().edge_count(), 4);
        QCOMPARE(user.point_on(user.graph().edges[3]), before);
    }

    void a_dropped_file_opens_and_closing_cancels_a_job() {
        User user;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(qstr(file_with(basilar_tree(), "dropped.graphml").string()))});
        QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(user.window().viewport().surface(), &drop);
        EVENTUALLY(user.document().source().name == "dropped.graphml");

        user.window().jobs().generate({.nodes = most_generated_nodes});
        QVERIFY(user.window().close());
        QVERIFY(!user.window().jobs().worker().busy());
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
