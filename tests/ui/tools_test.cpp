#include "core/graph/measures.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/user.h"
#include "ui/viewport/viewport.h"

#include <QLabel>
#include <QStatusBar>
#include <QTest>

using namespace ramify;

namespace {

using Indices = std::vector<int>;

/// The basilar tree with a spur 5 on its tip and a fragment 6–7, seen from the front.
class Editor : public User {
public:
    Editor() : User(file_with(tree())) { press(Qt::Key_1); }

    static Graph tree() {
        Graph graph = basilar_tree();
        graph.nodes.insert(graph.nodes.end(), {{"spur", {0, 0, 26}}, {"a", {25, 0, 5}}, {"b", {33, 0, 5}}});
        graph.edges.insert(graph.edges.end(), {{1, 5, "BA", 0.4}, {6, 7, "Acom", 0.5}});
        return graph;
    }

    const Selection& selection() { return document().selection(); }
    int steps() { return document().history().index(); }
    QPoint middle(int edge) { return point_on(graph().edges[edge]); }
    void click_edge(int edge, Qt::KeyboardModifiers keys = {}) { click_view(middle(edge), keys); }
    void click_node(int node, Qt::KeyboardModifiers keys = {}) { click_view(point_at_node(node), keys); }
    QString status() { return window().statusBar()->currentMessage(); }

    void start_drag(QPoint from, QPoint to) {
        QTest::mousePress(window().viewport().surface(), Qt::LeftButton, {}, from);
        point_at(to);
    }

    void end_drag(QPoint at) { QTest::mouseRelease(window().viewport().surface(), Qt::LeftButton, {}, at); }
};

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void a_box_selects_what_lies_wholly_in_it() {
        Editor user;
        const QPoint margin(15, 15);
        user.drag_view(user.point_at_node(3) - margin, user.point_at_node(4) + margin, Qt::LeftButton,
                       Qt::ControlModifier);
        QVERIFY((user.selection() == Selection{{3, 4}, {3}}));
        user.press(Qt::Key_X);
        QVERIFY(user.text_of("tool-hint").startsWith("Drag a box"));
        user.drag_view(user.point_at_node(7) + margin, user.point_at_node(6) - margin, Qt::LeftButton);
        QVERIFY((user.selection() == Selection{{6, 7}, {5}}));
        user.press({"Ctrl+I"});
        QCOMPARE(user.selection().edges, (Indices{0, 1, 2, 3, 4}));
        QCOMPARE(user.steps(), 0);
    }

    void a_selection_grows_by_branch_label_component_path_and_subtree() {
        Editor user;
        QTest::mouseDClick(user.window().viewport().surface(), Qt::LeftButton, {}, user.middle(3));
        QCOMPARE(user.selection().edges, (Indices{2, 3}));
        for (const auto& [edge, keys, expected] : {std::tuple{3, "Shift+B", Selection{{3, 4}, {2, 3}}},
                                                   {0, "Shift+L", {{0, 5}, {0, 4}}},
                                                   {5, "Shift+C", {{6, 7}, {5}}},
                                                   {2, "Shift+E", {{3, 4}, {2, 3}}}}) {
            user.click_edge(edge);
            user.press({keys});
            QVERIFY2(user.selection() == expected, keys);
        }
        user.click_node(0);
        user.click_node(3, Qt::ShiftModifier);
        QCOMPARE(user.selection().edges, (Indices{0, 2}));
        user.click_node(2);
        user.click_node(4, Qt::ControlModifier);
        user.press({"Shift+P"});
        QCOMPARE(user.selection().edges, (Indices{1, 2, 3}));
        user.click_node(2);
        user.click_node(7, Qt::ControlModifier);
        user.press({"Shift+P"});
        QVERIFY(user.status().startsWith("No path"));
    }

    void only_the_move_tool_moves_and_only_from_something() {
        Editor user;
        const QPoint shift(-30, 40);
        const QPoint start = user.point_at_node(4);
        user.drag_view(start, start + shift, Qt::LeftButton);
        user.press(Qt::Key_M);
        user.drag_view({5, 5}, {60, 20}, Qt::LeftButton);
        for (const Qt::MouseButton button : {Qt::LeftButton, Qt::MiddleButton, Qt::RightButton}) {
            user.drag_view(user.point_at_node(4), user.point_at_node(4) + shift, button, Qt::ShiftModifier);
        }
        QCOMPARE(user.steps(), 0);

        user.press(Qt::Key_1);
        user.drag_view(start, start + shift, Qt::LeftButton);
        QCOMPARE(user.steps(), 1);
        QVERIFY((user.point_at_node(4) - start - shift).manhattanLength() <= 2);
        QVERIFY(std::abs(user.graph().nodes[4].position.y()) < 1e-4);
        QVERIFY(user.graph().nodes[3] == Editor::tree().nodes[3]);

        user.click_edge(5, Qt::ControlModifier);
        user.drag_view(user.middle(5), user.middle(5) + shift, Qt::LeftButton);
        QCOMPARE(user.document().history().undoText(), "Move 3 nodes");
    }

    void escape_cancels_every_kind_of_drag() {
        Editor user;
        for (const Qt::Key tool : {Qt::Key_S, Qt::Key_X, Qt::Key_M}) {
            user.press(tool);
            user.click_node(4);
            const QImage before =
                user.window().viewport().capture().scaled(user.window().viewport().surface()->size());
            const QPoint end = user.point_at_node(0);
            user.start_drag(user.point_at_node(4), end);
            EVENTUALLY(user.view() != before);
            user.press(Qt::Key_Escape);
            EVENTUALLY(user.view() == before);
            user.end_drag(end);
            QCOMPARE(user.steps(), 0);
            QVERIFY(user.selection() == Selection{{4}});
        }
    }

    void an_edit_during_a_move_ends_the_move() {
        Editor user;
        user.press(Qt::Key_M);
        user.start_drag(user.point_at_node(7), {20, 20});
        user.press(Qt::Key_Delete);
        user.end_drag({20, 20});
        QCOMPARE(user.steps(), 1);
        QCOMPARE(user.graph().node_count(), 7);
    }

    void the_add_tool_draws_in_space_onto_edges_and_to_nodes() {
        Editor user;
        user.press(Qt::Key_D);
        user.click_node(4);
        QCOMPARE(user.steps(), 0);
        const QPoint place = user.point_at_node(4) + QPoint(0, 80);
        user.click_view(place);
        QVERIFY((user.graph().edges.back() == Edge{4, 8, "L-PCA", 0.8}));
        QVERIFY((user.point_at_node(8) - place).manhattanLength() <= 2);
        user.click_node(7);
        QCOMPARE(measure(user.graph()).components, 1);

        user.press(Qt::Key_Escape);
        user.click_view(user.point_on(user.graph().edges[0], 0.25));
        QVERIFY((user.graph().nodes.back().position - Vec3(0, 0, 5)).norm() < 0.2);
        QCOMPARE(measure(user.graph()).cycles, 0);
        QCOMPARE(user.steps(), 3);
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_Escape);
        QVERIFY(user.find<QAction>("select")->isChecked());
    }

    void keys_connect_break_split_and_merge() {
        Editor user;
        user.click_node(4);
        user.click_node(7, Qt::ControlModifier);
        user.press(Qt::Key_C);
        QCOMPARE(measure(user.graph()).components, 1);
        user.click_node(4);
        user.click_node(7, Qt::ControlModifier);
        user.press(Qt::Key_B);
        QVERIFY(user.graph() == Editor::tree());

        user.click_edge(0);
        user.press(Qt::Key_I);
        QVERIFY(user.graph().nodes.back().position == Vec3(0, 0, 10));
        user.press(Qt::Key_B);
        QCOMPARE(measure(user.graph()).components, 3);
        user.click_node(0);
        user.click_node(6, Qt::ControlModifier);
        user.press(Qt::Key_J);
        QCOMPARE(measure(user.graph()).components, 2);
        QCOMPARE(user.steps(), 5);
    }

    void labels_and_radii_are_set_for_the_selection() {
        Editor user;
        user.click_edge(2);
        user.click_edge(3, Qt::ControlModifier);
        user.press_and_answer(Qt::Key_L, {User::typing("r-ica")});
        user.press_and_answer(Qt::Key_W, {User::typing("2,25")});
        QVERIFY((user.graph().edges[3] == Edge{3, 4, "R-ICA", 2.25}));
        user.press_and_answer(Qt::Key_L, {User::typing("<b>mine")});
        user.press_and_answer(Qt::Key_W, {User::typing("0")});
        QVERIFY((user.graph().edges[2] == Edge{1, 3, "<b>mine"}));
        QVERIFY(user.graph().edges[1] == Editor::tree().edges[1]);
        QCOMPARE(user.steps(), 4);
    }

    void cleaning_up_shows_what_would_go_and_takes_one_step() {
        Editor user;
        const auto try_and_cancel = [&](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "9");
            QVERIFY((user.selection() == Selection{{5}, {4}}));
            QVERIFY(dialog.findChild<QLabel*>("outcome")->text().startsWith("1 edge and 1 node"));
            QTest::keyClick(&dialog, Qt::Key_Escape);
        };
        user.press_and_answer({"Ctrl+Alt+1"}, {try_and_cancel});
        QVERIFY(user.selection().empty() && user.steps() == 0);
        user.press_and_answer({"Ctrl+Alt+1"}, {User::typing("9")});
        user.press_and_answer({"Ctrl+Alt+2"}, {User::typing("9")});
        QVERIFY(user.graph() == basilar_tree());
        user.press_and_answer({"Ctrl+Alt+3"}, {User::typing("6")});
        QCOMPARE(user.graph().edge_count(), 3);
        QCOMPARE(user.steps(), 3);
    }

    void the_context_menu_acts_on_what_was_clicked() {
        Editor user;
        user.click_edge(0);
        QTest::mouseClick(user.window().viewport().surface(), Qt::RightButton, {}, user.middle(5));
        user.choose("Delete");
        QCOMPARE(user.graph().edge_count(), 5);
        QVERIFY(user.graph().edges[0] == Editor::tree().edges[0]);
    }
};

QTEST_MAIN(ToolsTest)
#include "tools_test.moc"
