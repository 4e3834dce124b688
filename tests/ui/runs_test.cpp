#include "core/io/graph_file.h"
#include "tests/support/graphs.h"
#include "tests/support/models.h"
#include "tests/ui/dock_user.h"
#include "ui/panels/draws_strip.h"
#include "ui/panels/plot.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/viewport/canvas.h"

#include <QApplication>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace ramify;
using test::sample_of;

namespace {

void choose_variant(User& user, const QString& submenu, const QString& label) {
    user.find<QPushButton>("variant-button")->menu()->popup({100, 100});
    QWidget* first = QApplication::activePopupWidget();
    user.choose(submenu);
    EVENTUALLY(QApplication::activePopupWidget() != first);
    user.choose(label);
}

bool has_label(const Graph& graph, const std::string& label) {
    return std::ranges::count(graph.edges, label, &Edge::label) > 0;
}

const std::vector<Series>& curves(User& user, const QString& name) {
    return static_cast<Plot*>(user.find<QWidget>(name))->series();
}

void start_training(User& user, const std::string& folder) {
    make_folder(scratch_path(folder));
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        file_with(sample_of("airway", {.seed = seed, .nodes = 64}),
                  folder + "/p" + std::to_string(seed) + ".graphml");
    }
    write_file(scratch_path(folder + "/cut.graphml"), "<graphml><graph>");
    user.press({"Ctrl+T"});
    user.type_into("train-data", qstr(scratch_path(folder).string()));
    user.type_into("train-minutes", "60");
    user.click_button("start-training");
}

} // namespace

class RunsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(Canvas::prepare_opengl()); }

    void open_break_complete_edit_omega_generate_export_reopen() {
        const Graph whole = sample_of("circle-of-willis", {.seed = 5});
        User user;
        QVERIFY(user.graph().edge_count() > 0);
        user.press(Qt::Key_Escape);
        VERIFY_CONTAINS(user.text_of("hint"), "Click an edge");
        QVERIFY(!user.text_of("device").isEmpty());
        user.press_and_answer({"Ctrl+O"}, {qstr(file_with(whole, "circle.graphml").string())});
        user.wait_for_job();
        QCOMPARE(user.document().content().setup.model, "circle-of-willis");

        // Some edges lie behind others, so the user clicks along until four have gone.
        for (int edge = whole.edge_count() - 1; edge >= 0 && user.document().history().count() < 4; --edge) {
            user.click_view(user.point_on(whole.edges[edge]));
            if (!user.document().selection().edges.empty()) {
                user.press(Qt::Key_Delete);
            }
        }
        const Graph broken = user.graph();
        QCOMPARE(broken.edge_count(), whole.edge_count() - 4);
        run_job(user, {"Ctrl+L"});
        VERIFY_CONTAINS(user.text_of("headline"),
                        counted(std::ssize(user.document().content().offered), "link"));
        user.press(Qt::Key_End);
        user.press(Qt::Key_Left);
        QCOMPARE(user.playback().replay().position(), user.playback().replay().size() - 1);
        user.press(Qt::Key_Home);
        QVERIFY(user.playback().replay().graph() == broken);
        user.click_button("accept-many");
        QVERIFY(!user.playback().shows_step());
        QCOMPARE_GT(user.graph().edge_count(), broken.edge_count());

        user.click_omega("BA", "L-PCA");
        const RuleSet strict = user.document().rules();
        run_job(user, {"Ctrl+G"});
        const Graph generated = user.graph();
        QCOMPARE(test::count_of(Rule::omega, generated, strict), 0);
        auto* track = user.find<QWidget>("track");
        QTest::mouseClick(track, Qt::LeftButton, {}, track->rect().center());
        QVERIFY(user.playback().shows_step() && !user.playback().playing());

        const QString exported = qstr(scratch_path("exported.graphml").string());
        user.press_and_answer({"Ctrl+E"}, {exported});
        user.wait_for_job();
        user.press_and_answer({"Ctrl+O"}, {exported, QMessageBox::Discard});
        user.wait_for_job();
        QCOMPARE(user.document().source().name, "exported.graphml");
        QVERIFY(user.graph().nodes == generated.nodes && user.graph().edges == generated.edges);
        QVERIFY(user.document().rules() == strict);
    }

    void generate_takes_every_setting() {
        User user(file_with(basilar_tree()));
        choose_variant(user, "With", "Acom");
        choose_variant(user, "Without", "L-Pcom");
        user.click_button("more");
        for (const auto& [field, text] : {std::pair{"nodes", "16"},
                                          {"seed", "41"},
                                          {"resamples", "2"},
                                          {"point-steps", "12"},
                                          {"edge-steps", "7"}}) {
            user.type_into(field, text);
        }
        user.click_button("generate");
        user.wait_for_job();
        QVERIFY(has_label(user.graph(), "Acom") && !has_label(user.graph(), "L-Pcom"));
        QVERIFY(user.graph() == sample_of("circle-of-willis", {.seed = 41,
                                                               .nodes = 16,
                                                               .resamples = 2,
                                                               .variant = {{"Acom"}, {"L-Pcom"}},
                                                               .point_steps = 12,
                                                               .edge_steps = 7}));
        QCOMPARE(user.find<QWidget>("seed")->property("value"), 42);

        const Graph last = user.graph();
        choose_variant(user, "Without", "BA");
        run_job(user, {"Ctrl+G"});
        QCOMPARE(user.text_of("headline"), "Generating failed. The graph is unchanged.");
        VERIFY_CONTAINS(user.text_of("warnings"), "variant");
        QVERIFY(user.graph() == last);
    }

    void an_edit_or_quitting_ends_a_job_and_nothing_of_it_arrives() {
        User user(file_with(basilar_tree()));
        user.click_button("more");
        user.type_into("point-steps", "1000");
        user.type_into("nodes", "2000");
        user.press({"Ctrl+G"});
        QVERIFY(user.window().jobs().worker().busy());
        user.click_omega("BA", "L-PCA");
        QVERIFY(!user.window().jobs().worker().busy());
        user.press({"Ctrl+G"});
        user.press_and_answer({"Ctrl+Q"}, {QMessageBox::Discard});
        QVERIFY(!user.window().isVisible() && !user.window().jobs().worker().busy());
        QCOMPARE(user.graph().edge_count(), 4);
    }

    void the_gallery_exports_its_batch_and_opens_one_of_it() {
        User user(file_with(basilar_tree()));
        user.type_into("seed", "9");
        user.click_button("gallery");
        user.type_into("count", "15\r");
        make_folder(scratch_path("batches/circle-of-willis-seed-9"));
        when_dialog_opens(std::bind_front(enter_path, scratch_path("batches")));
        click(user.find<QWidget>("export-all-button"));
        EVENTUALLY(user.text_of("gallery-status").startsWith("Wrote 15 graphs"));
        const std::vector<Path> files = graph_files_in(scratch_path("batches/circle-of-willis-seed-9-2"));
        const Graph fifth = sample_of("circle-of-willis", {.seed = 9, .index = 5});
        QCOMPARE(files.size(), 15);
        QVERIFY(load_graph(files[5]).graph.edges == fifth.edges);

        auto* grid = user.find<QListWidget>("samples");
        const QColor basilar(qstr(user.document().rules().labels[0].color));
        QCOMPARE_GT(count_hue(grid->item(5)->icon().pixmap(grid->iconSize()).toImage(), basilar), 10);
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->visualItemRect(grid->item(5)).center());
        user.click_button("open-sample");
        QVERIFY(user.graph() == fifth);
        QCOMPARE(user.document().history().count(), 1);
    }

    void one_seed_is_compared_under_four_samplers() {
        User user(file_with(basilar_tree()));
        user.click_omega("BA", "L-PCA");
        const RuleSet strict = user.document().rules();
        user.click_button("more");
        user.type_into("point-steps", "16");
        run_job(user, Qt::Key_F6);
        QCOMPARE(user.graph().edge_count(), 4);
        const std::vector<std::pair<Method, int>> samplers{
            {Method::construct, 0}, {Method::paper, 0}, {Method::paper, 4}, {Method::ramify, 4}};
        for (int number = 0; number < 4; ++number) {
            auto* card = user.find<QAbstractButton>(QString("sampler-%1-button").arg(number));
            click(card);
            user.wait_for_job();
            const auto [method, k] = samplers[number];
            QVERIFY(user.graph() == generate(test::shipped("circle-of-willis"), strict,
                                             {.seed = 1, .resamples = k, .method = method, .point_steps = 16})
                                        .graph);
            const Tally& tally = user.playback().replay().tally();
            VERIFY_CONTAINS(card->text(), QString("%1 of %2 rejected\n%3 relabelled")
                                              .arg(tally.rejected)
                                              .arg(tally.proposed)
                                              .arg(tally.relabelled));
            QCOMPARE(test::count_of(Rule::omega, user.graph(), strict) > 0, number == 0);
            QCOMPARE(card->text().endsWith("valid"), user.document().violations().empty());
        }
        user.click_omega("BA", "L-PCA");
        QVERIFY(!user.find<QWidget>("comparison")->isVisible());
    }

    void help_opens_a_run_with_a_rejection_and_a_relabelling_and_shows_their_draws() {
        User user(file_with(basilar_tree()));
        run_job(user, {"Shift+F1"});
        VERIFY_CONTAINS(user.text_of("warnings"), "the published sampler");
        QVERIFY(!user.document().rules_edited());
        const Tally tally = user.playback().replay().tally();
        const auto& chips = static_cast<DrawsStrip*>(user.find<QWidget>("draws"))->chips();
        bool every_draw_refused = false;
        bool later_draw_taken = false;
        EVENTUALLY(count_hue(user.view(), alarm_color) > 0);
        for (int seen = 0; seen < tally.rejected + tally.relabelled; ++seen) {
            QVERIFY(!chips.at(0).taken);
            every_draw_refused |=
                chips.size() == 5 && !chips[4].taken && chips[4].reason.contains("Omega forbids");
            later_draw_taken |= chips.back().taken &&
                                user.text_of("caption").startsWith("Relabelled to " + chips.back().label);
            user.press(Qt::Key_N);
        }
        QVERIFY(every_draw_refused && later_draw_taken);
        user.press({"Ctrl+Z"});
        QVERIFY(user.graph().edge_count() == 4 && user.document().content().setup == circle_setup());
    }

    void noising_plays_to_bare_points_leaves_the_document_and_is_exported_as_pictures() {
        User user(file_with(basilar_tree()));
        run_job(user, {"Shift+F6"});
        user.press(Qt::Key_End);
        QVERIFY(user.playback().shows_step() && user.playback().replay().graph().edges.empty());
        QCOMPARE(user.document().history().count(), 0);

        user.press_and_answer({"Ctrl+Shift+P"}, {qstr(scratch_path("").string())});
        user.wait_for_job();
        const QDir folder(qstr(scratch_path("tree-frames").string()));
        const QStringList pictures = folder.entryList({"*.png"});
        QCOMPARE(pictures.size(), user.playback().replay().size() + 1);
        const QColor basilar(qstr(user.document().rules().labels[0].color));
        QCOMPARE_GT(count_hue(QImage(folder.filePath(pictures.front())), basilar), 100);
        QCOMPARE(count_hue(QImage(folder.filePath(pictures.back())), basilar), 0);
        QVERIFY(!user.playback().shows_step());
    }

    void a_model_is_trained_stopped_and_used_while_the_graph_is_edited() {
        User user(file_with(basilar_tree()));
        start_training(user, "airways");
        user.click_omega("BA", "L-PCA");
        EVENTUALLY(curves(user, "edges-loss")[0].points.size() >= 2);
        VERIFY_CONTAINS(user.find<QPlainTextEdit>("train-log")->toPlainText(), "cut.graphml");
        user.click_button("stop-training");
        EVENTUALLY(user.text_of("train-status").startsWith("Stopped. The best model is in"));
        QCOMPARE(curves(user, "edges-loss")[1].points.size(), 2);
        user.click_button("use-model");
        user.wait_for_job();
        QCOMPARE(user.document().content().setup.model, scratch_path("airways.safetensors").string());
        QVERIFY(user.document().rules().find("thin") != none);
        user.type_into("nodes", "10");
        run_job(user, {"Ctrl+G"});
        QCOMPARE(user.graph().node_count(), 10);
    }

    void training_on_nothing_says_why() {
        User user(file_with(basilar_tree()));
        user.press({"Ctrl+T"});
        user.type_into("train-data", qstr(scratch_path("nowhere").string()));
        user.click_button("start-training");
        EVENTUALLY(user.text_of("train-status").startsWith("Training failed"));
        VERIFY_CONTAINS(user.text_of("train-status"), "nowhere");
        QVERIFY(!user.find<QWidget>("use-model-button")->isEnabled());
    }

    void quitting_during_training_keeps_the_model_and_during_a_gallery_is_harmless() {
        {
            User user(file_with(whole_airway(), "airway.graphml"));
            start_training(user, "left");
            EVENTUALLY(!curves(user, "coordinates-loss")[0].points.empty());
            user.click_button("gallery");
            user.type_into("count", "500\r");
        }
        QCOMPARE_GT(load_model(scratch_path("left.safetensors").string()).card.training_minutes, 0);
    }
};

QTEST_MAIN(RunsTest)
#include "runs_test.moc"
