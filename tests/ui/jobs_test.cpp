#include "tests/ui/fixtures.h"
#include "ui/document/commands.h"
#include "ui/document/playback.h"
#include "ui/document/rule_commands.h"
#include "ui/jobs/best_setup.h"
#include "ui/jobs/deferred.h"
#include "ui/jobs/frame_export.h"
#include "ui/jobs/mending.h"
#include "ui/jobs/teaching.h"

#include <QImage>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace ramify;

namespace {

/// Blocks until the background thread has nothing left to do. What it sent is then still undelivered.
void wait_for_thread(Worker& worker) {
    QSemaphore reached;
    worker.prepare([&] { reached.release(); });
    reached.acquire();
}

void deliver_everything(Worker& worker) {
    wait_for_thread(worker);
    QCoreApplication::sendPostedEvents();
}

/// Each kind of job, on a graph that all of them have something to do with.
const std::map<QString, std::function<void(Jobs&)>> every_job{
    {"generate", [](Jobs& jobs) { jobs.generate({}); }},
    {"complete", [](Jobs& jobs) { start_completion(jobs, {}); }},
    {"another", [](Jobs& jobs) { start_completion(jobs, {.draw = true}); }},
    {"join", [](Jobs& jobs) { start_joining(jobs, jobs.document().violations().back(), {}); }},
    {"repair", [](Jobs& jobs) { start_repair(jobs, {}); }},
    {"label", start_labelling},
    {"regenerate", [](Jobs& jobs) { start_regeneration(jobs, 1); }},
    {"noising", [](Jobs& jobs) { start_noising(jobs, 1); }},
    {"compare",
     [](Jobs& jobs) { start_comparison(jobs, {.point_steps = 2, .edge_steps = 2}, [](const auto&) {}); }},
    {"model", [](Jobs& jobs) { jobs.choose_model("airway"); }}};

void give_work(Document& document) {
    Graph graph = basilar_tree();
    graph.edges[1].label.clear();
    graph.edges.erase(graph.edges.begin() + 2);
    document.reset(graph, "tree", "tree.graphml", circle_setup());
    document.select({.edges = {0}});
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

    Document document_;
    Playback playback_{document_};
    Jobs jobs_{document_, playback_};
    Report report_;

private slots:
    void initTestCase() {
        connect(&jobs_, &Jobs::reported, this, [this](const Report& report) { report_ = report; });
    }

    void init() { document_.reset(basilar_tree(), "tree", "tree.graphml", circle_setup()); }

    void a_generated_graph_is_one_undo_step_and_does_not_inherit_the_file() {
        jobs_.generate({.seed = 3, .nodes = 14});
        QVERIFY(jobs_.worker().busy());
        deliver_everything(jobs_.worker());
        QCOMPARE(document_.graph().node_count(), 14);
        QCOMPARE(document_.history().count(), 1);
        QVERIFY(document_.source().file.empty());
        QVERIFY(playback_.replay().size() > 0);

        document_.history().undo();
        QVERIFY(document_.graph() == basilar_tree());
        QVERIFY(document_.source().file == "tree.graphml");
    }

    void a_finished_result_is_dropped_when_something_came_first_data() {
        QTest::addColumn<QString>("interruption");
        QTest::addColumn<QString>("job");
        for (const char* interruption : {"cancel", "delete", "omega"}) {
            for (const auto& [job, start] : every_job) {
                QTest::addRow("%s, %s", qPrintable(job), interruption) << interruption << job;
            }
        }
    }

    void a_finished_result_is_dropped_when_something_came_first() {
        QFETCH(QString, interruption);
        QFETCH(QString, job);
        give_work(document_);
        every_job.at(job)(jobs_);
        wait_for_thread(jobs_.worker());
        if (interruption == "cancel") {
            jobs_.worker().cancel();
        } else if (interruption == "delete") {
            document_.select({.edges = {0}});
            delete_selection(document_);
        } else {
            toggle_omega(document_, 0, 1);
        }
        QVERIFY(!jobs_.worker().busy());
        const Snapshot before = document_.content().graph;
        const int steps = document_.history().count();
        deliver_everything(jobs_.worker());
        QCOMPARE(document_.history().count(), steps);
        QVERIFY(document_.content().graph == before);
        QVERIFY(!playback_.shows_step());
        QCOMPARE(report_.summary, "Cancelled.");
    }

    void every_job_ends_in_at_most_one_undo_step_or_is_left_behind_by_quitting() {
        for (const auto& [job, start] : every_job) {
            give_work(document_);
            start(jobs_);
            deliver_everything(jobs_.worker());
            QVERIFY2(!report_.failed, qPrintable(job + ": " + report_.warnings.value(0)));
            QCOMPARE_LE(document_.history().count(), 1);

            Document document;
            Playback playback(document);
            Jobs quitting(document, playback);
            give_work(document);
            start(quitting);
        }
        QCoreApplication::sendPostedEvents();
    }

    void an_export_that_waits_for_a_picture_does_not_hold_up_quitting() {
        const QTemporaryDir folder;
        int pictures = 0;
        auto jobs = std::make_unique<Jobs>(document_, playback_);
        start_noising(*jobs, 1);
        deliver_everything(jobs->worker());
        start_frame_export(
            *jobs, [&] { return QImage(++pictures, 1, QImage::Format_Mono); }, folder.path().toStdString());
        QVERIFY(QTest::qWaitFor([&] { return pictures > 0; }, patience));
        const int taken = pictures;
        jobs.reset();
        QCoreApplication::sendPostedEvents();
        QCOMPARE(pictures, taken);
    }

    void deferred_work_never_delivers_what_an_edit_has_outdated() {
        QSemaphore worked;
        std::vector<int> delivered;
        const Deferred deferred(document_, &Change::graph, [&](const Graph& graph, const RuleSet& /*rules*/) {
            worked.acquire();
            return [&, edges = graph.edge_count()] { delivered.push_back(edges); };
        });
        QCoreApplication::processEvents();
        document_.select({.edges = {0}});
        delete_selection(document_);
        worked.release(2);
        QVERIFY(QTest::qWaitFor([&] { return !delivered.empty(); }, patience));
        QCOMPARE(delivered, std::vector{3});
    }

    void a_run_on_a_large_graph_is_recorded_but_not_played() {
        Graph large;
        for (int node = 0; node <= most_generated_nodes; ++node) {
            large.nodes.push_back({std::to_string(node), {1.0 * node, 0, 0}});
        }
        document_.edit("Grow", large);
        jobs_.record("Linking", [&](const Watcher& watcher) {
            watcher.on_start(large);
            watcher.on_step({Act::edges, Proposal{{0, 1}, {}, true}}, 1);
            return [this] { return Report{playback_.shows_step() ? "shown" : "not shown"}; };
        });
        deliver_everything(jobs_.worker());
        QCOMPARE(report_.summary, "not shown");
        QVERIFY(!playback_.playing() && playback_.replay().position() == 1);
    }

    void cancelling_in_the_middle_of_a_recording_clears_the_timeline() {
        const QObject scope;
        connect(&jobs_, &Jobs::progressed, &scope, [this] { jobs_.worker().cancel(); });
        QSignalSpy began(&playback_, &Playback::began);
        jobs_.generate({});
        deliver_everything(jobs_.worker());
        QCOMPARE(began.count(), 1);
        QCOMPARE(playback_.replay().size(), 0);
        QVERIFY(!playback_.shows_step());
        QVERIFY(document_.graph() == basilar_tree());
    }

    void a_worker_that_is_destroyed_stops_its_job_and_delivers_nothing() {
        bool delivered = false;
        QSemaphore started;
        QSemaphore stopped;
        const auto endless = [&](const std::stop_token& stop) {
            const std::stop_callback on_stop(stop, [&] { stopped.release(); });
            started.release();
            stopped.acquire();
            return [&] { delivered = true; };
        };
        auto worker = std::make_unique<Worker>();
        worker->start("Waiting", endless, {});
        started.acquire();
        worker.reset();
        QCoreApplication::sendPostedEvents();
        QVERIFY(!delivered);
    }

    void a_failure_is_reported_and_changes_nothing() {
        jobs_.choose_model("no-such-model");
        deliver_everything(jobs_.worker());
        QVERIFY(report_.failed);
        QVERIFY(report_.warnings.value(0).contains("no-such-model"));
        QCOMPARE(document_.history().count(), 0);
    }

    void completing_with_every_pair_forbidden_says_that_nothing_was_added() {
        RuleSet rules = document_.rules();
        for (int a = 0; a < rules.label_count(); ++a) {
            for (int b = 0; b <= a; ++b) {
                rules.omega.set(a, b, true);
            }
        }
        document_.edit("Forbid everything", rules);
        start_completion(jobs_, {});
        deliver_everything(jobs_.worker());
        QVERIFY(report_.summary.startsWith("No links"));
        QVERIFY(!document_.modified());
    }

    void without_labels_a_few_thick_branches_are_an_airway_and_thin_ones_arteries() {
        Graph tree = large_tree(60);
        std::ranges::for_each(tree.edges, [](Edge& edge) { edge.label.clear(); });
        QCOMPARE(best_setup(tree, {}).model, "airway");
        Graph circle = basilar_tree();
        std::ranges::for_each(circle.edges, [](Edge& edge) { edge.label.clear(); });
        QCOMPARE(best_setup(circle, {}).model, "circle-of-willis");
    }

    void opening_picks_rules_by_the_labels_unless_the_current_ones_are_edited() {
        Graph airway = basilar_tree();
        for (Edge& edge : airway.edges) {
            edge.label = "thin";
        }
        const Setup picked = best_setup(airway, circle_setup());
        QVERIFY(unknown_labels(airway, picked.rules).empty());
        QVERIFY(unknown_labels(basilar_tree(), best_setup(basilar_tree(), picked).rules).empty());

        toggle_omega(document_, 0, 1);
        QVERIFY(best_setup(airway, document_.content().setup) == document_.content().setup);
    }
};

QTEST_GUILESS_MAIN(JobsTest)
#include "jobs_test.moc"
