#include "tests/ui/fixtures.h"
#include "ui/document/commands.h"
#include "ui/document/link_commands.h"
#include "ui/document/playback.h"
#include "ui/document/rule_commands.h"
#include "ui/document/selections.h"

#include <QSet>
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

void edit_at_random(Document& document, std::mt19937& random) {
    const Graph graph = document.graph();
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const Vec3 place{1.0 * below(50), 1.0 * below(50), 1.0 * below(50)};
    if (graph.edge_count() < 20) {
        draw_to(document, {place});
        return;
    }
    const int edge = below(graph.edge_count());
    Selection selection;
    for (int count = below(3); count > 0; --count) {
        selection = united(selection, {.nodes = {below(graph.node_count())}});
    }
    document.select(below(2) == 0 ? selection : united(selection, {.edges = {edge}}));
    Content offering = document.content();
    offering.offered.push_back({graph.nodes[below(10)], graph.nodes[graph.edges[edge].target]});
    const std::vector<int> some_links(document.content().offered.empty() ? 0 : 1, 0);
    const std::vector<std::function<void()>> edits{
        [&] { delete_selection(document); },
        [&] { connect_selection(document); },
        [&] { break_selection(document); },
        [&] { split_selection(document); },
        [&] { merge_selection(document); },
        [&] { move_selection(document, place); },
        [&] { label_selection(document, document.rules().labels[below(5)].name); },
        [&] { size_selection(document, place.x()); },
        [&] { draw_to(document, {.position = place, .edge = below(2) == 0 ? edge : none}); },
        [&] { toggle_omega(document, below(5), below(5)); },
        [&] { accept_links(document, some_links); },
        [&] { reject_links(document, some_links); },
        [&] { rename_label(document, below(5), "name " + std::to_string(document.history().count())); },
        [&] { document.edit("Offer", offering); }};
    edits[random() % edits.size()]();
}

bool well_formed(const Graph& graph) {
    std::set<std::string> ids;
    return std::ranges::all_of(graph.nodes, [&](const Node& node) { return ids.insert(node.id).second; }) &&
           std::ranges::all_of(graph.edges, [&](const Edge& edge) {
               return std::min(edge.source, edge.target) >= 0 &&
                      std::max(edge.source, edge.target) < graph.node_count();
           });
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
        document_.reset(large_tree(60), "tree", {}, circle_setup());
        std::vector<std::pair<Graph, Content>> states{{document_.graph(), document_.content()}};
        QSet<QString> kinds;
        while (states.size() <= 1'000) {
            edit_at_random(document_, random);
            QVERIFY(document_.history().count() <= std::ssize(states));
            if (document_.history().count() == std::ssize(states)) {
                QVERIFY(well_formed(document_.graph()));
                states.emplace_back(document_.graph(), document_.content());
                kinds << document_.history().undoText().section(' ', 0, 0);
            }
        }
        QCOMPARE(kinds,
                 (QSet<QString>{"Accept", "Reject", "Rename", "Add", "Allow", "Break", "Connect", "Delete",
                                "Forbid", "Label", "Merge", "Move", "Offer", "Set", "Split"}));
        const auto in_state = [&](int index) {
            const auto& [graph, content] = states[index];
            return document_.graph() == graph && document_.content().setup == content.setup &&
                   document_.content().offered == content.offered &&
                   document_.content().rejected == content.rejected &&
                   document_.violations() == check(graph, content.setup.rules);
        };
        for (int index = 999; index >= 0; --index) {
            document_.history().undo();
            QVERIFY(in_state(index));
        }
        QVERIFY(!document_.modified());
        for (int index = 1; index <= 1'000; ++index) {
            document_.history().redo();
            QVERIFY(in_state(index));
        }
    }

    void offers_outlast_edits_that_leave_their_ends_and_go_with_the_source() {
        const Graph tree = basilar_tree();
        Content content = document_.content();
        content.offered = {{tree.nodes[2], tree.nodes[4]}, {tree.nodes[0], tree.nodes[2]}};
        content.rejected = {{tree.nodes[0], tree.nodes[4]}};
        document_.edit("Offer", content);
        document_.select({.nodes = {4}, .links = {1}});
        delete_selection(document_);
        QVERIFY(document_.content().offered == std::vector{content.offered[1]});
        QVERIFY(document_.content().rejected == content.rejected);
        document_.history().undo();
        QVERIFY(document_.content().offered == content.offered);
        QCOMPARE(document_.selection().links, std::vector{1});
        content.source = std::make_shared<Source>();
        document_.edit("Generate", content);
        QVERIFY(document_.content().offered.empty() && document_.content().rejected.empty());
    }

    void only_the_version_that_was_written_counts_as_saved() {
        toggle_omega(document_, 0, 1);
        QVERIFY(!document_.modified());
        QVERIFY(document_.rules_unsaved());
        document_.select({.edges = {0}});
        delete_selection(document_);
        const Content written = document_.content();
        document_.note_written(written, path("copy.stl"), Written::lossy_copy);
        QVERIFY(document_.graph_unsaved());
        document_.note_written(written, path("copy.graphml"), Written::copy);
        QVERIFY(document_.modified() && !document_.graph_unsaved());

        document_.select(everything_in(document_.graph()));
        delete_selection(document_);
        document_.note_written(written, path("other.graphml"), Written::own_file);
        QVERIFY(document_.graph_unsaved());
        document_.history().undo();
        QVERIFY(!document_.modified());
        QCOMPARE(document_.source().name, "other.graphml");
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
