#include "core/graph/error.h"
#include "tests/ui/fixtures.h"
#include "ui/document/commands.h"
#include "ui/document/playback.h"
#include "ui/document/selections.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace ramify;

namespace {

/// A run with every kind of step, which ends on a rejection.
Trajectory eventful_run() {
    const Graph tree = basilar_tree();
    Trajectory run{.start = {.nodes = tree.nodes}};
    const Proposal::Refusal clash{"Acom", Rule::omega, 0};
    run.steps = {{Act::points, Move{std::vector<Vec3>(tree.nodes.size(), Vec3::Ones())}},
                 {Act::edges, Proposal{tree.edges[0], {}, true}},
                 {Act::edges, Proposal{tree.edges[1], {clash}, true}},
                 {Act::edges, Proposal{tree.edges[2], {}, true}},
                 {Act::refinement, Removal{{1}}},
                 {Act::refinement, Split{1, {"middle", {1, 2, 3}}}},
                 {Act::refinement, Proposal{tree.edges[1], {clash}, false}}};
    return run;
}

void record(const Trajectory& run, Playback& playback, Document& document) {
    playback.begin(run.start);
    for (const Step& step : run.steps) {
        playback.append(step);
    }
    playback.finish([&] { document.edit("Run", run.graph_after(static_cast<int>(run.steps.size()))); });
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    Document document_;
    QTemporaryDir folder_;

    Path path(const QString& name) const { return folder_.filePath(name).toStdString(); }

private slots:
    void init() { document_.reset(basilar_tree(), "tree", path("tree.graphml"), circle_setup()); }

    void deleting_an_edge_keeps_its_nodes_and_deleting_a_node_takes_its_edges() {
        document_.select({.edges = {3}});
        delete_selection(document_);
        QCOMPARE(document_.graph().node_count(), 5);
        QCOMPARE(document_.graph().edge_count(), 3);
        QVERIFY(document_.selection().empty());

        document_.select({.nodes = {1}});
        delete_selection(document_);
        QCOMPARE(document_.graph().node_count(), 4);
        QCOMPARE(document_.graph().edge_count(), 0);

        document_.history().undo();
        QCOMPARE(document_.selection().nodes, std::vector{1});
    }

    void connecting_copies_the_thinnest_neighbour_and_makes_no_parallel_edge() {
        document_.select({.nodes = {0, 1}});
        QVERIFY(!can_connect(document_));
        document_.select({.nodes = {2, 4}});
        connect_selection(document_);
        QVERIFY((document_.graph().edges.back() == Edge{2, 4, "L-PCA", 0.8}));
    }

    void random_edits_undo_and_redo_through_every_state() {
        std::mt19937 random(7);
        const auto below = [&](int count) { return static_cast<int>(random() % count); };
        std::vector<Content> states{document_.content()};
        while (states.size() < 200) {
            if (const int kind = below(3); kind == 0) {
                toggle_omega(document_, below(3), below(3));
            } else if (kind == 1 && !document_.graph().edges.empty()) {
                document_.select({.edges = {below(document_.graph().edge_count())}});
                delete_selection(document_);
            } else {
                document_.select({.nodes = {below(2), 2 + below(3)}});
                connect_selection(document_);
            }
            if (document_.history().count() == std::ssize(states)) {
                states.push_back(document_.content());
            }
        }
        for (const int index : {150, 0, 199, 37, 0}) {
            document_.history().setIndex(index);
            QVERIFY(document_.graph() == *states[index].graph);
            QVERIFY(document_.rules() == states[index].setup.rules);
            QVERIFY(document_.violations() == check(document_.graph(), document_.rules()));
        }
        QVERIFY(!document_.modified());
    }

    void only_a_successful_save_clears_the_modified_mark() {
        toggle_omega(document_, 0, 1);
        QVERIFY(!document_.modified());
        QVERIFY(document_.rules_unsaved());
        document_.select(everything_in(document_.graph()));
        delete_selection(document_);
        QVERIFY_THROWS_EXCEPTION(Error, document_.save(path("missing/tree.graphml")));
        QVERIFY(document_.graph_unsaved());
        QVERIFY(document_.source().file == path("tree.graphml"));

        document_.export_copy(path("copy.graphml"));
        QVERIFY(document_.modified());
        QVERIFY(!document_.graph_unsaved());
        document_.save(path("tree.graphml"));
        QVERIFY(!document_.modified());
        document_.history().undo();
        QVERIFY(document_.graph_unsaved());
    }

    void a_replay_matches_the_trajectory_between_any_two_steps() {
        const Trajectory run = eventful_run();
        Replay replay(run.start);
        for (const Step& step : run.steps) {
            replay.append(step);
        }
        for (int from = 0; from <= replay.size(); ++from) {
            for (int to = 0; to <= replay.size(); ++to) {
                replay.seek(from);
                replay.seek(to);
                QVERIFY(replay.graph() == run.graph_after(to));
                QCOMPARE(replay.caption(),
                         to == 0 ? "" : describe(run.steps[to - 1], run.graph_after(to - 1)));
            }
        }
    }

    void play_ends_on_the_document_and_rejections_can_be_visited_in_turn() {
        Playback playback(document_);
        record(eventful_run(), playback, document_);
        QVERIFY(playback.playing());
        QTRY_VERIFY_WITH_TIMEOUT(!playback.playing(), patience);
        QVERIFY(!playback.shows_step());
        for (const int position : {3, 7, 3}) {
            playback.seek_intervention();
            QCOMPARE(playback.replay().position(), position);
            QVERIFY(playback.shows_step());
        }
    }

    void a_step_and_a_selection_are_never_shown_together() {
        Playback playback(document_);
        record(eventful_run(), playback, document_);
        document_.select({.edges = {0}});
        QVERIFY(!playback.shows_step());
        playback.seek(2);
        QVERIFY(playback.shows_step());
        QVERIFY(document_.selection().empty());
    }

    void a_kept_step_is_one_undo_step() {
        const Trajectory run = eventful_run();
        Playback playback(document_);
        record(run, playback, document_);
        playback.seek(4);
        playback.keep_step();
        QVERIFY(document_.graph() == run.graph_after(4));
        QVERIFY(!playback.shows_step());
        QCOMPARE(playback.replay().position(), 4);
        document_.history().undo();
        QVERIFY(document_.graph() == run.graph_after(7));
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
