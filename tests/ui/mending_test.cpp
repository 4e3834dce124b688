#include "core/graph/edits.h"
#include "core/io/graph_file.h"
#include "tests/support/graphs.h"
#include "tests/ui/dock_user.h"
#include "ui/document/link_commands.h"
#include "ui/document/wording.h"
#include "ui/text.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/viewport.h"

#include <QAbstractButton>
#include <QListView>

using namespace ramify;

namespace {

const std::vector<Link>& offered(User& user) {
    return user.document().content().offered;
}

bool offers(User& user, const Link& link) {
    return std::ranges::any_of(offered(user), std::bind_front(same_ends, link));
}

Link link_between(const Graph& graph, int a, int b, const std::string& label, double confidence) {
    return {graph.nodes[a], graph.nodes[b], false, label, 1.0, confidence};
}

void offer(User& user, std::vector<Link> links) {
    Content content = user.document().content();
    content.offered = std::move(links);
    user.document().edit("Offer", std::move(content));
}

/// Gaps, a twig with the trunk's label, and a false bridge.
Graph broken_airway() {
    Graph graph = airway_with_gaps();
    std::ranges::find(graph.edges, "thin", &Edge::label)->label = "trunk";
    graph.edges.push_back(*std::ranges::find(graph.edges, "thin", &Edge::label));
    return graph;
}

} // namespace

class MendingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(Canvas::prepare_opengl()); }

    void a_broken_airway_is_repaired_in_one_click_and_one_undo_step() {
        User user(file_with(broken_airway(), "broken.graphml"));
        const Graph broken = user.graph();
        QCOMPARE(user.text_of("problem-count"), counted(std::ssize(user.document().violations()), "problem"));
        VERIFY_CONTAINS(user.text_of("hint"), "Press Repair");
        user.click_button("repair");
        user.wait_for_job();
        VERIFY_CONTAINS(user.text_of("headline"), "relabelled");
        QCOMPARE(user.find<QListView>("problems")->model()->rowCount(), 0);
        QCOMPARE(user.document().history().count(), 1);
        VERIFY_CONTAINS(user.text_of("hint"), "Export");
        QCOMPARE(std::ssize(user.document().selection().edges),
                 std::ranges::count_if(user.graph().edges,
                                       [](const Edge& edge) { return edge.confidence.has_value(); }));

        user.press_and_answer({"Ctrl+E"}, {qstr(scratch_path("repaired.graphml").string())});
        user.wait_for_job();
        QVERIFY(check(load_graph(scratch_path("repaired.graphml")).graph, user.document().rules()).empty());
        user.press({"Ctrl+Z"});
        QVERIFY(user.graph() == broken);
    }

    void a_problem_is_flown_to_and_its_fix_removes_it() {
        User user(file_with(broken_airway(), "broken.graphml"));
        const auto count = [&](Rule rule) {
            return std::ranges::count(user.document().violations(), rule, &Violation::rule);
        };
        const float scale = user.window().viewport().camera().pixels_per_unit();
        click_cell(user.find<QListView>("problems"), 0);
        QCOMPARE(user.document().selection().edges, user.document().violations()[0].edges);
        EVENTUALLY(user.window().viewport().camera().pixels_per_unit() > scale);
        EVENTUALLY(user.text_of("proposal").startsWith("Relabel trunk"));
        QVERIFY(!user.find<QWidget>("join-button")->isVisible());
        user.click_button("fix");
        QCOMPARE(count(Rule::omega), 0);

        QCOMPARE(count(Rule::cycle), 1);
        user.press(Qt::Key_F8);
        EVENTUALLY(user.text_of("proposal").startsWith("Delete"));
        user.press(Qt::Key_F9);
        QCOMPARE(count(Rule::cycle), 0);
        QCOMPARE(user.document().history().count(), 2);

        const auto fragments = count(Rule::connected);
        user.press({"Shift+F8"});
        EVENTUALLY(user.text_of("proposal").startsWith("Join"));
        user.press(Qt::Key_F9);
        QCOMPARE(count(Rule::connected), fragments);
        user.click_button("drop");
        QCOMPARE(count(Rule::connected), fragments - 1);
        user.press({"Ctrl+Z"});
        user.press({"Shift+F8"});
        user.click_button("join");
        user.wait_for_job();
        QCOMPARE(offered(user).size(), 1);
        user.press({"Ctrl+Return"});
        QCOMPARE(count(Rule::connected), fragments - 1);
    }

    void the_edge_that_would_open_a_cycle_is_the_one_shown() {
        Graph ring;
        ring.nodes = {{"a", {0, 0, 0}}, {"b", {9, 0, 0}}, {"c", {9, 9, 0}}, {"d", {0, 9, 0}}};
        ring.edges = {{0, 1, "thin", 1.0}, {1, 2, "thin", 0.1}, {2, 3, "thin", 1.0}, {3, 0, "thin", 1.0}};
        User user(file_with(ring, "ring.graphml"));
        QCOMPARE(user.document().violations().at(0).edges, std::vector{3});
        user.press(Qt::Key_F8);
        EVENTUALLY(user.text_of("proposal").startsWith("Delete thin b–c"));
        QCOMPARE(user.document().selection().edges, std::vector{1});
    }

    void a_fix_is_not_offered_once_the_graph_has_changed() {
        User user(file_with(broken_airway(), "broken.graphml"));
        user.press(Qt::Key_F8);
        user.press(Qt::Key_Delete);
        const Graph edited = user.graph();
        user.press(Qt::Key_F9);
        QVERIFY(user.graph() == edited);
        QVERIFY(!user.find<QWidget>("fix-button")->isVisible());
    }

    void the_last_of_many_problems_can_be_reached() {
        Graph dust = whole_airway();
        for (int node = 0; node < 3000; ++node) {
            dust.nodes.push_back({"dust" + std::to_string(node), {node * 0.01, 0, 0}});
        }
        User user(file_with(dust, "dust.graphml"));
        QCOMPARE(user.text_of("problem-count"), "3,000 problems");
        user.press({"Shift+F8"});
        QCOMPARE(user.document().selection().nodes, std::vector{dust.node_count() - 1});
    }

    void links_are_offered_and_then_accepted_or_rejected_for_good() {
        User user(file_with(airway_with_gaps(), "gaps.graphml"));
        const Graph before = user.graph();
        auto* list = user.find<QListView>("links");
        QVERIFY(!list->isVisible());
        user.click_button("complete");
        user.wait_for_job();
        const int found = static_cast<int>(offered(user).size());
        QCOMPARE_GE(found, 4);
        QVERIFY(user.graph() == before && !user.document().modified());
        QCOMPARE(list->model()->rowCount(), found);

        click_cell(list, 0);
        const Link surest = offered(user).at(user.document().selection().links.at(0));
        QCOMPARE(surest.confidence, std::ranges::max(offered(user), {}, &Link::confidence).confidence);
        QCOMPARE(user.text_of("selection-Confidence"), QString::number(percent(surest.confidence)) + "%");
        user.click_button("reject-links");
        QVERIFY(user.graph() == before && !offers(user, surest));
        const Link next = offered(user).at(user.document().selection().links.at(0));
        user.click_button("accept-links");
        QCOMPARE(user.graph().edges.back().confidence, next.confidence);
        QCOMPARE(list->model()->rowCount(), found - 2);

        for (const char* keys : {"Ctrl+L", "F5"}) {
            run_job(user, {keys});
            QVERIFY(!offered(user).empty() && !offers(user, surest));
        }
        user.press({"Ctrl+Shift+F"});
        run_job(user, {"Ctrl+L"});
        QVERIFY(offers(user, surest));
        user.click_button("accept-many");
        QVERIFY(!list->isVisible());
        QVERIFY(user.document().violations().empty());
        user.document().history().setIndex(1);
        QVERIFY(user.graph() == before && list->isVisible());
        QCOMPARE(list->model()->rowCount(), found);
    }

    void a_kept_step_keeps_the_rejections_and_a_hovered_link_may_go() {
        User user(file_with(airway_with_gaps(), "gaps.graphml"));
        run_job(user, {"Ctrl+L"});
        user.press(Qt::Key_F7);
        user.press({"Ctrl+Backspace"});
        user.press(Qt::Key_Home);
        user.press(Qt::Key_Space);
        QVERIFY(user.playback().playing());
        user.press(Qt::Key_Space);
        QVERIFY(!user.playback().playing());
        user.press(Qt::Key_End);
        user.press(Qt::Key_Left);
        user.press(Qt::Key_K);
        QCOMPARE_GT(user.graph().edge_count(), airway_with_gaps().edge_count());
        QCOMPARE(user.document().content().rejected.size(), 1);

        user.press({"Ctrl+Z"});
        user.window().viewport().point_at({.links = {0}});
        user.press(Qt::Key_Home);
        user.press(Qt::Key_Right);
        user.press({"Ctrl+Shift+Backspace"});
        QVERIFY(offered(user).empty() && !user.playback().shows_step());
        QCOMPARE_GE(user.document().content().rejected.size(), 4);
    }

    void saving_asks_first_while_links_are_only_offered() {
        User user(file_with(airway_with_gaps(), "gaps.graphml"));
        run_job(user, {"Ctrl+L"});
        QString question;
        const auto cancel = [&](QDialog& box) {
            question = box.property("text").toString() + box.property("informativeText").toString();
            box.reject();
        };
        user.press_and_answer({"Ctrl+E"}, {qstr(scratch_path("early.graphml").string()), cancel});
        VERIFY_CONTAINS(question, "will lack " + counted(std::ssize(offered(user)), "link"));
        QVERIFY(!std::filesystem::exists(scratch_path("early.graphml")));
        user.press_and_answer({"Ctrl+S"}, {cancel});
    }

    void a_threshold_takes_the_links_that_show_that_confidence_or_more() {
        Graph graph = basilar_tree();
        graph.edges.resize(1);
        User user(file_with(graph, "stem.graphml"));
        offer(user, {link_between(graph, 1, 2, "R-PCA", 0.6), link_between(graph, 1, 3, "L-PCA", 0.796),
                     link_between(graph, 3, 4, "L-PCA", 0.95)});
        user.type_into("threshold", "80");
        QCOMPARE(user.find<QAbstractButton>("accept-many-button")->text(), "Accept 2 of 3");
        user.find<QWidget>("threshold")->setFocus();
        user.click_button("accept-many");
        user.press({"Ctrl+Z"});
        QCOMPARE(user.graph().edge_count(), 1);
        user.press({"Ctrl+Shift+Z"});
        QCOMPARE(user.graph().edge_count(), 3);
        QCOMPARE(offered(user).at(0).label, "R-PCA");
        user.press({"Shift+F5"});
        QVERIFY(offered(user).empty() && user.document().content().rejected.empty());
    }

    void a_link_that_would_now_break_a_rule_stays_on_offer_and_says_why() {
        Graph graph = basilar_tree();
        graph.edges.resize(1);
        User user(file_with(graph, "stem.graphml"));
        Link partway = link_between(graph, 4, 0, "BA", 0.7);
        partway.partway = true;
        partway.target = {"new", {0, 0, 10}};
        offer(user,
              {link_between(graph, 1, 2, "R-PCA", 0.9), link_between(graph, 1, 3, "L-PCA", 0.8), partway});
        user.click_omega("R-PCA", "L-PCA");
        user.click_omega("BA", "BA");
        user.press({"Ctrl+Shift+Return"});
        QCOMPARE(user.graph().edge_count(), 2);
        QCOMPARE(user.graph().node_count(), 5);
        QCOMPARE(offered(user).size(), 2);
        QCOMPARE(user.text_of("headline"), "Accepted 1 link. 2 links would break a rule and stay on offer.");
        VERIFY_CONTAINS(user.text_of("warnings"), "Omega forbids L-PCA tip–left");
        VERIFY_CONTAINS(user.text_of("warnings"), "may not meet itself");
    }

    void completing_a_selection_offers_only_links_that_reach_it() {
        User user(file_with(airway_with_gaps(), "gaps.graphml"));
        const int node = whole_airway().edges[17].source;
        user.document().select({.nodes = {node}});
        run_job(user, {"Ctrl+Shift+L"});
        QVERIFY(!offered(user).empty());
        for (const Link& link : offered(user)) {
            QVERIFY(link.source.id == user.graph().nodes[node].id ||
                    link.target.id == user.graph().nodes[node].id);
        }
    }

    void another_completion_differs_from_the_one_on_offer() {
        Graph sparse = whole_airway();
        sparse.edges.resize(20);
        User user(file_with(sparse, "sparse.graphml"));
        run_job(user, {"Ctrl+L"});
        const std::vector<Link> likeliest = offered(user);
        user.click_button("another");
        user.wait_for_job();
        QVERIFY(!std::ranges::is_permutation(offered(user), likeliest, same_ends));
        user.press({"Ctrl+Z"});
        QVERIFY(offered(user) == likeliest);
    }

    void regenerating_changes_the_selected_region_and_nothing_else() {
        User user(file_with(whole_airway(), "airway.graphml"));
        const Graph before = user.graph();
        Selection twigs;
        std::vector<bool> fixed(before.nodes.size());
        for (int index = 0; index < before.edge_count(); ++index) {
            const Edge& edge = before.edges[index];
            if (edge.label == "thin" && before.nodes[edge.source].position.x() > 0) {
                twigs.edges.push_back(index);
            } else {
                fixed[edge.source] = true;
                fixed[edge.target] = true;
            }
        }
        user.document().select(twigs);
        run_job(user, {"Ctrl+Shift+R"});
        QVERIFY(user.graph().nodes != before.nodes);
        for (int node = 0; node < before.node_count(); ++node) {
            QVERIFY(!fixed[node] || user.graph().nodes[node] == before.nodes[node]);
        }
        Graph rest = before;
        Graph new_rest = user.graph();
        remove_edges(rest, twigs.edges);
        remove_edges(new_rest, user.document().selection().edges);
        QVERIFY(new_rest.edges == rest.edges);
        QCOMPARE(user.document().history().count(), 1);
    }

    void labelling_is_one_click() {
        Graph bare = whole_airway();
        for (Edge& edge : bare.edges) {
            edge.label.clear();
        }
        User user(file_with(bare, "bare.graphml"));
        user.press_and_answer({"Ctrl+M"}, {qstr(model_presets.locate("airway").string())});
        user.wait_for_job();
        user.click_button("label");
        user.wait_for_job();
        QCOMPARE(user.text_of("headline"), "Labelled 79 edges.");
        QVERIFY(unknown_labels(user.graph(), user.document().rules()).empty());
        QCOMPARE(std::ranges::count(user.graph().edges, "", &Edge::label), 0);
        QCOMPARE(user.document().history().undoText(), "Label");
    }
};

QTEST_MAIN(MendingTest)
#include "mending_test.moc"
