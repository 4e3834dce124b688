#include "tests/ui/fixtures.h"
#include "ui/document/commands.h"
#include "ui/document/playback.h"
#include "ui/jobs/best_setup.h"
#include "ui/jobs/jobs.h"

#include <QSemaphore>
#include <QSignalSpy>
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
        for (const char* interruption : {"cancel", "delete", "omega"}) {
            QTest::newRow(interruption) << interruption;
        }
    }

    void a_finished_result_is_dropped_when_something_came_first() {
        QFETCH(QString, interruption);
        jobs_.generate({});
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
        deliver_everything(jobs_.worker());
        QVERIFY(document_.content().graph == before);
        QVERIFY(!playback_.shows_step());
        QCOMPARE(report_.summary, "Cancelled.");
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
        jobs_.complete({});
        deliver_everything(jobs_.worker());
        QVERIFY(report_.summary.startsWith("No links"));
        QVERIFY(!document_.modified());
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
