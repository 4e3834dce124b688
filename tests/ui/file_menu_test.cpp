#include "core/graph/measures.h"
#include "core/io/volume/mask_file.h"
#include "core/mask/draw.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/user.h"
#include "ui/text.h"
#include "ui/viewport/viewport.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>

using namespace ramify;

namespace {

/// Checks what a message box says, and presses one of its buttons.
User::Answer reading(const QString& part, QMessageBox::StandardButton button) {
    return [=](QDialog& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        const QString text = box.text();
        QTest::mouseClick(box.button(button), Qt::LeftButton);
        QVERIFY2(text.contains(part), qPrintable(text));
    };
}

} // namespace

class FileMenuTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString name(const QString& file) const { return folder_.filePath(file); }
    Path path(const QString& file) const { return name(file).toStdString(); }

    /// A basilar artery (1) that runs on as a right PCA (2), and a loose vessel (7).
    void write_mask(const QString& file) const {
        const std::vector<Tube> tubes{{{10, 10, 6}, {10, 10, 30}, 2.5, 1},
                                      {{10, 10, 30}, {30, 10, 40}, 2, 2},
                                      {{25, 10, 8}, {42, 10, 8}, 2, 7}};
        save_mask(path(file), draw_tubes(tubes, {.size = {50, 20, 50}}));
    }

private slots:
    void export_writes_every_format_and_open_reads_those_that_can_be_read() {
        const Path tree = file_with(basilar_tree());
        for (const Format& format : formats()) {
            if (!format.writes) {
                continue;
            }
            User user(tree);
            const QString file = "all" + qstr(format.extensions[0]);
            std::vector<User::Answer> answers{name(file)};
            if (format.is_volume()) {
                answers.push_back(User::typing("0.5"));
            }
            if (!losses(path(file), user.graph()).empty()) {
                answers.emplace_back(QMessageBox::Ok);
            }
            user.press_and_answer({"Ctrl+E"}, answers);
            QVERIFY(user.document().source().file == tree);
            if (!format.reads) {
                QVERIFY(file_size(path(file)) > 1'000);
                continue;
            }
            const QString written = format.kind == Format::Kind::tables ? "all_nodes.csv" : file;
            answers = {name(written)};
            if (format.is_volume()) {
                answers.push_back(User::typing(""));
            }
            user.press_and_answer({"Ctrl+O"}, answers);
            user.wait_for_job();
            QCOMPARE(user.document().source().name, written);
            QVERIFY2(std::abs(measure(user.graph()).total_length - 76) < (format.is_volume() ? 8 : 0.1),
                     qPrintable(file));
        }
    }

    void export_says_what_it_would_lose_or_replace_and_leaves_the_work_unsaved() {
        Graph ring = basilar_tree();
        ring.edges.push_back({0, 4, "BA", 0.5});
        ring.edges.push_back({0, 2, "BA", 0.5});
        User user(file_with(ring));
        user.delete_edge(5);
        user.press_and_answer({"Ctrl+E"}, {name("ring.swc"), reading("cycle", QMessageBox::Cancel)});
        QVERIFY(!exists(path("ring.swc")));
        user.press_and_answer({"Ctrl+E"}, {name("ring.swc"), QMessageBox::Ok});
        QCOMPARE(load_graph(path("ring.swc")).graph.edge_count(), 4);
        QVERIFY(user.document().graph_unsaved());

        write_file(path("ring_edges.csv"), "mine");
        user.press_and_answer(
            {"Ctrl+E"}, {name("ring.csv"), reading("ring_edges.csv will be replaced", QMessageBox::Cancel)});
        QCOMPARE(read_file(path("ring_edges.csv")), "mine");
    }

    void a_failed_save_is_reported_and_stops_the_quit() {
        make_folder(path("gone"));
        save_graph(path("gone/tree.graphml"), basilar_tree());
        User user(path("gone/tree.graphml"));
        user.delete_edge(0);
        remove_all(path("gone"));
        user.press_and_answer({"Ctrl+Q"}, {QMessageBox::Save});
        QVERIFY(user.dismiss_error().contains("cannot write"));
        QVERIFY(user.window().isVisible() && user.document().graph_unsaved());
    }

    void an_edit_during_a_save_stays_unsaved() {
        const Path file = file_with(basilar_tree());
        User user(file);
        user.delete_edge(0);
        user.press({"Ctrl+S"});
        user.delete_edge(0);
        QVERIFY(user.window().file_jobs().finish_writing());
        QCOMPARE(load_graph(file).graph.edge_count(), 3);
        QVERIFY(user.window().isWindowModified());
        user.press_and_answer({"Ctrl+N"}, {QMessageBox::Save});
        QCOMPARE(load_graph(file).graph.edge_count(), 2);
        QVERIFY(user.graph().nodes.empty());
    }

    void a_mask_opens_with_the_chosen_values_shows_as_a_surface_and_is_never_saved_over() {
        write_mask("scan.nii.gz");
        const std::string bytes = read_file(path("scan.nii.gz"));
        User user(file_with(basilar_tree()));
        const auto untick_last = [](QDialog& dialog) {
            auto* list = dialog.findChild<QTreeWidget*>();
            const QRect row = list->visualItemRect(list->topLevelItem(2));
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {row.left() + 9, row.center().y()});
            QTest::keyClick(&dialog, Qt::Key_Return);
        };
        user.press_and_answer({"Ctrl+O"}, {name("scan.nii.gz"), untick_last});
        user.wait_for_job();
        QCOMPARE(measure(user.graph()).components, 1);
        QVERIFY(std::ranges::count(user.graph().edges, "R-PCA", &Edge::label) > 10);

        const QPoint inside = user.point_on(user.graph().edges[user.graph().edge_count() / 2]);
        user.press({"Ctrl+A"});
        user.press(Qt::Key_Delete);
        for (const bool shown : {true, false}) {
            const QImage view = user.window().viewport().capture();
            QCOMPARE(view.pixel(inside) != view.pixel(0, 0), shown);
            user.press(Qt::Key_V);
        }
        user.press({"Ctrl+Z"});
        user.press_and_answer({"Ctrl+S"}, {name("scan")});
        user.press_and_answer({"Ctrl+E"}, {name("tubes.nii.gz"), QMessageBox::Ok});
        QVERIFY(read_grid(path("tubes.nii.gz")) == read_grid(path("scan.nii.gz")));
        QVERIFY(load_graph(path("scan.graphml")).graph.edges == user.graph().edges);
        QVERIFY(read_file(path("scan.nii.gz")) == bytes);
    }

    void several_dropped_files_make_one_graph_without_a_file() {
        User user(file_with(basilar_tree()));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(qstr(file_with(basilar_tree(), "a.graphml").string())),
                      QUrl::fromLocalFile(qstr(file_with(large_tree(9), "b.graphml").string()))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(user.window().windowHandle(), &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(user.window().windowHandle(), &drop);
        EVENTUALLY(user.graph().edge_count() == 13);
        QVERIFY(user.document().source().file.empty());
    }

    void save_as_gives_the_graph_another_file() {
        const Path first = file_with(basilar_tree());
        User user(first);
        user.press_and_answer({"Ctrl+Shift+S"}, {name("second")});
        user.delete_edge(0);
        user.press_and_answer({"Ctrl+S"}, {});
        QCOMPARE(load_graph(first).graph.edge_count(), 4);
        QCOMPARE(load_graph(path("second.graphml")).graph.edge_count(), 3);
    }

    void a_job_that_ends_during_a_question_does_not_change_what_is_saved() {
        Graph graph = basilar_tree();
        graph.edges.erase(graph.edges.begin() + 2);
        const Path file = file_with(graph);
        User user(file);
        user.press({"Ctrl+L"});
        user.wait_for_job();
        const auto let_another_graph_in = [&](QDialog& box) {
            adopt_sample(user.document(), large_tree(9), "sample", circle_setup());
            std::get<2>(reading("will lack", QMessageBox::Ok))(box);
        };
        user.press_and_answer({"Ctrl+S"}, {let_another_graph_in});
        QCOMPARE(load_graph(file).graph.edge_count(), 3);
    }

    void quitting_asks_about_every_graph_and_rule_set_that_was_edited() {
        User user(file_with(basilar_tree()));
        user.delete_edge(0);
        user.click_omega("BA", "L-PCA");
        const RuleSet first = user.document().rules();
        user.press({"Shift+F1"});
        user.wait_for_job();
        user.click_omega("thin", "trunk");
        const Snapshot shown = user.document().content().graph;
        QCOMPARE(user.document().unsaved_work().size(), 3);
        user.press_and_answer({"Ctrl+Q"},
                              {QMessageBox::Discard, reading("tree.graphml", QMessageBox::Discard),
                               reading("earlier edits", QMessageBox::Save), name("first.json"),
                               reading("your edited rules", QMessageBox::Cancel)});
        QVERIFY(user.window().isVisible() && user.document().content().graph == shown);
        QVERIFY(load_rules(path("first.json").string()) == first);
    }

    void recent_files_are_kept_between_windows() {
        {
            const User earlier(file_with(large_tree(9), "earlier.graphml"));
        }
        User user(file_with(basilar_tree()));
        user.press({"Alt+F"});
        user.choose("Open Recent");
        user.choose("2  earlier.graphml");
        EVENTUALLY(user.graph().edge_count() == 9);
    }

    void the_view_is_exported_with_its_legend() {
        User user(file_with(basilar_tree()));
        const QImage view = user.window().viewport().capture();
        user.press_and_answer({"Ctrl+P"}, {name("view")});
        const QImage file(name("view.png"));
        QCOMPARE(file.copy(view.rect()), view);
        const QColor basilar(qstr(user.document().rules().labels[0].color));
        QVERIFY(count_hue(file, basilar) > count_hue(view, basilar));
    }
};

QTEST_MAIN(FileMenuTest)
#include "file_menu_test.moc"
