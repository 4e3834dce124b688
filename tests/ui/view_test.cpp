#include "tests/ui/fixtures.h"
#include "tests/ui/user.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/legend.h"
#include "ui/viewport/scale_bar.h"
#include "ui/viewport/viewport.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

using namespace ramify;

namespace {

int count_drawn(const QImage& image, const QColor& background) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += image.pixelColor(x, y) == background ? 0 : 1;
        }
    }
    return count;
}

bool shows(User& user, QPoint point) {
    const QImage view = user.window().viewport().capture();
    return view.pixel(point) != view.pixel(0, 0);
}

void collect(const QList<QAction*>& actions, QSet<QAction*>& found) {
    for (QAction* action : actions) {
        found << action;
        if (action->menu() != nullptr) {
            collect(action->menu()->actions(), found);
        }
    }
}

} // namespace

class ViewTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void the_first_frame_is_drawn_and_so_is_the_first_after_a_resize() {
        User user("missing.graphml");
        user.dismiss_error();
        const QColor background = user.window().palette().color(QPalette::Active, QPalette::Base);
        for (const int width : {1366, 1500}) {
            const int before = user.window().viewport().surface()->width();
            const int growth = width - user.window().width();
            user.window().resize(width, 768);
            EVENTUALLY(user.window().viewport().surface()->width() == before + growth);
            EVENTUALLY(count_drawn(user.view(), background) == 0);
        }
    }

    void thin_tubes_are_thinner() {
        User user(file_with(basilar_tree()));
        const QImage thick = user.window().viewport().capture();
        user.press(Qt::Key_T);
        const int thin = count_drawn(user.window().viewport().capture(), thick.pixelColor(0, 0));
        QVERIFY(thin > 0 && 2 * thin < count_drawn(thick, thick.pixelColor(0, 0)));
    }

    void hovering_names_and_outlines_what_is_under_the_pointer() {
        User user(file_with(basilar_tree()));
        const QImage plain = user.window().viewport().capture();
        user.point_at(user.point_on(user.graph().edges[3]));
        QCOMPARE(user.text_of("tool-hint"), "L-PCA left–far, 20 mm long, radius 0.8 mm");
        EVENTUALLY(user.view() != plain);
        user.point_at(user.point_at_node(4));
        QCOMPARE(user.text_of("tool-hint"), "Node far at 35, 0, 30 mm");
        user.point_at({2, 2});
        QVERIFY(user.text_of("tool-hint").startsWith("Click selects"));
        EVENTUALLY(user.view() == plain);
    }

    void hidden_labels_are_neither_drawn_nor_picked_nor_deleted() {
        User user(file_with(basilar_tree()));
        user.press(Qt::Key_1);
        auto* legend = user.find<Legend>("legend");
        const auto click = [&](const QString& label, Qt::KeyboardModifiers keys) {
            QTest::mouseClick(legend, Qt::LeftButton, keys, legend->place_of(label).center());
        };
        const auto middle = [&](int edge) { return user.point_on(basilar_tree().edges[edge]); };
        click("BA", Qt::ControlModifier);
        QVERIFY(shows(user, middle(0)) && !shows(user, middle(1)) && !shows(user, user.point_at_node(4)));
        user.press({"Ctrl+H"});
        click("R-PCA", Qt::ShiftModifier);
        QCOMPARE(user.document().selection().edges, std::vector{1});
        user.press({"Shift+H"});
        QVERIFY(!shows(user, middle(0)) && shows(user, middle(1)));
        user.press(Qt::Key_H);
        QVERIFY(!shows(user, middle(1)) && user.document().selection().empty());

        click("L-PCA", {});
        user.click_view(middle(0));
        QVERIFY(user.document().selection().empty());
        user.press({"Ctrl+A"});
        user.press(Qt::Key_Delete);
        QVERIFY((user.graph().edges == std::vector{basilar_tree().edges[0], basilar_tree().edges[1]}));
    }

    void offered_links_are_ghosts_to_hover_click_and_frame() {
        User user(file_with(basilar_tree()));
        user.press(Qt::Key_1);
        const QPoint middle = user.point_on({0, 4});
        QVERIFY(!shows(user, middle));
        QList<QImage> pictures;
        for (const double confidence : {0.31, 0.87}) {
            Content content = user.document().content();
            content.offered = {{user.graph().nodes[0], user.graph().nodes[4], false, "BA", 1.0, confidence}};
            user.document().edit("Offer", content);
            pictures << user.window().viewport().capture();
        }
        QVERIFY(pictures[0] != pictures[1]); // The tag.
        QVERIFY(shows(user, user.point_on({0, 4})));
        user.point_at(user.point_on({0, 4}));
        QVERIFY(user.text_of("tool-hint").endsWith("87% confident"));
        user.click_view(user.point_on({0, 4}));
        QVERIFY(user.document().selection() == Selection{.links = {0}});
        user.press(Qt::Key_F);
        const QPoint centre = QRect({}, user.window().viewport().surface()->size()).center();
        QVERIFY((user.point_on({0, 4}) - centre).manhattanLength() <= 4);
        user.click_view(user.point_at_node(4));
        QCOMPARE(user.document().selection().nodes, std::vector{4});
    }

    void views_are_anatomical_and_the_scale_bar_is_true() {
        Graph graph = basilar_tree();
        graph.space = "RAS";
        graph.nodes[4].position = {35, 20, 30}; // To the right, in front and above.
        User user(file_with(graph));
        for (const auto& [keys, right, up] : {std::tuple{"1", false, true},
                                              {"Ctrl+1", true, true},
                                              {"3", false, true},
                                              {"Ctrl+3", true, true},
                                              {"7", false, false},
                                              {"Ctrl+7", false, true}}) {
            user.press({keys});
            const QPoint offset = user.point_at_node(4) - user.point_at_node(0);
            QVERIFY2((offset.x() > 0) == right && (offset.y() < 0) == up, keys);
        }
        user.press(Qt::Key_1);
        for (int zoom = 0; zoom < 6; ++zoom) {
            user.press(Qt::Key_Minus);
            const double pixels = user.point_at_node(0).y() - user.point_at_node(1).y();
            const auto* bar = static_cast<ScaleBar*>(user.find<QWidget>("scale-bar"));
            const double stated = bar->accessibleDescription().chopped(3).toDouble();
            QVERIFY(std::abs(bar->length() * 20 / stated - pixels) <= 1);
        }
    }

    void a_large_graph_shows_a_draft_and_then_every_edge() {
        Graph dots;
        for (int row = 0; row < 120; ++row) {
            for (int column = 0; column < 160; ++column) {
                dots.nodes.push_back({std::to_string(dots.node_count()), {1.0 * column, 0, 1.0 * row}});
                dots.edges.push_back({dots.node_count() - 1, dots.node_count() - 1, "", 0.3});
            }
        }
        User user(file_with(dots));
        Viewport& viewport = user.window().viewport();
        user.press(Qt::Key_1);
        user.point_at_node(0);
        EVENTUALLY(viewport.canvas().finished());
        EVENTUALLY(user.view() == viewport.capture());
        const QImage view = user.view();
        for (const Node& node : dots.nodes) {
            const QPoint point = viewport.camera().to_window(to_floats(node.position)).toPoint();
            QVERIFY(count_drawn(around(view, point, 1), view.pixelColor(0, 0)) > 0);
        }
        QSignalSpy frames(&viewport.canvas(), &Canvas::drawn);
        user.click_view(user.point_at_node(5'000));
        EVENTUALLY(viewport.canvas().finished() && user.view() != view);
        QVERIFY(frames.count() < 3); // A selection is drawn over the picture.
    }

    void every_action_is_in_a_menu_and_no_two_share_a_key() {
        User user(file_with(basilar_tree()));
        QSet<QAction*> in_menus;
        collect(user.window().menuBar()->actions(), in_menus);
        QHash<QKeySequence, QString> owners;
        const auto claim = [&](const QKeySequence& keys, const QString& owner) {
            QVERIFY2(!owners.contains(keys), qPrintable(owner + " and " + owners.value(keys)));
            owners[keys] = owner;
        };
        for (const QAction* menu : user.window().menuBar()->actions()) {
            claim(QKeySequence::mnemonic(menu->text()), menu->text());
        }
        for (QAction* action : user.window().findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(in_menus.contains(action), qPrintable(action->text()));
                claim(keys, action->text());
            }
        }
        for (const QDockWidget* dock : user.window().findChildren<QDockWidget*>()) {
            for (QAction* action : dock->widget()->findChildren<QAction*>(QRegularExpression("^[a-z-]+$"))) {
                QVERIFY2(in_menus.contains(action), qPrintable(action->objectName()));
            }
        }
        for (const QAction* action : in_menus) {
            const bool is_theme = QStringList{"system", "light", "dark"}.contains(action->objectName());
            QVERIFY2(action->isSeparator() || action->menu() != nullptr || is_theme ||
                         !action->shortcut().isEmpty(),
                     qPrintable(action->text()));
        }
    }

    void help_opens_the_manual() {
        User user(file_with(basilar_tree()));
        user.press(Qt::Key_F1);
        auto* manual = user.find<QTextBrowser>("manual");
        QVERIFY(manual->toPlainText().contains("Tutorial"));
        manual->setSource(manual->source().resolved({"docs/panels.md#model"}));
        QCOMPARE(manual->cursorForPosition({30, 12}).block().text(), "Model");
        manual->resize(manual->width(), 200);
        manual->setSource(manual->source().resolved({"method.md#the-papers-samplers"}));
        QCOMPARE(manual->cursorForPosition({30, 12}).block().text(), "The paper's samplers");
        manual->setSource(manual->source().resolved({"../LICENSE"}));
        QVERIFY(manual->toPlainText().startsWith("MIT License\n"));
    }

    void the_theme_reaches_the_view_and_is_remembered() {
        for (const bool chooses : {true, false}) {
            User user(file_with(basilar_tree()));
            if (chooses) {
                EVENTUALLY(user.view().pixelColor(0, 0).lightness() > 200);
                user.press({"Alt+V"});
                QWidget* menu = QApplication::activePopupWidget();
                user.choose("Theme");
                EVENTUALLY(QApplication::activePopupWidget() != menu);
                user.choose("Dark");
            }
            EVENTUALLY(user.view().pixelColor(0, 0).lightness() < 50);
        }
    }

    void the_layout_is_remembered_and_can_be_reset() {
        int first_width = 0;
        {
            User user(file_with(basilar_tree()));
            first_width = user.find<QDockWidget>("Rules")->width();
            user.window().resizeDocks({user.find<QDockWidget>("Rules")}, {first_width + 60}, Qt::Horizontal);
            user.press({"Alt+2"});
            user.press({"Ctrl+Q"});
        }
        User user(file_with(basilar_tree()));
        QVERIFY(!user.find<QDockWidget>("Inspector")->isVisible());
        EVENTUALLY(user.find<QDockWidget>("Rules")->width() == first_width + 60);
        user.press({"Ctrl+Alt+0"});
        QVERIFY(user.find<QDockWidget>("Inspector")->isVisible());
        EVENTUALLY(user.find<QDockWidget>("Rules")->width() == first_width);
    }
};

QTEST_MAIN(ViewTest)
#include "view_test.moc"
