// Times the window's actions through real input events, and prints a Markdown row for each:
// | work | input | ms | peak MB |. It needs a display. An action counts until its first frame has been drawn.
// An argument is a pattern that "work | input" must match. On a busy machine, --cpu counts the processor
// time of all threads in place of the time that passes.
#include "core/graph/edits.h"
#include "core/graph/median.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/user.h"
#include "ui/jobs/mending.h"
#include "ui/text.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/viewport.h"

#include <QApplication>
#include <QRegularExpression>
#include <QTest>

#include <ctime>
#include <fstream>
#include <iostream>

namespace ramify {
namespace {

using Work = std::function<void()>;

class Clock {
public:
    double milliseconds() const { return now() - start_; }

private:
    static double now() {
        static const bool processor = QCoreApplication::arguments().contains("--cpu");
        timespec time{};
        clock_gettime(processor ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC, &time);
        return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
    }

    double start_ = now();
};

void run_until(const std::function<bool()>& done) {
    QTimer alarm;
    alarm.start(50);
    for (const QDeadlineTimer limit(5 * patience); !done();) {
        if (limit.hasExpired()) {
            throw std::runtime_error("the window did not get there");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// Of the whole process, since the last call.
long take_peak_megabytes() {
    std::ifstream status("/proc/self/status");
    long kilobytes = 0;
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    status >> kilobytes;
    std::ofstream("/proc/self/clear_refs") << 5;
    return kilobytes / 1024;
}

/// The longest time for which the event loop did not turn.
class GapMeter {
public:
    GapMeter() {
        QObject::connect(&tick_, &QTimer::timeout, [this] { longest(); });
        tick_.setTimerType(Qt::PreciseTimer);
        tick_.start(1);
    }

    double longest() {
        longest_ = std::max(longest_, clock_.milliseconds());
        clock_ = {};
        return longest_;
    }

private:
    QTimer tick_;
    Clock clock_;
    double longest_ = 0;
};

class Bench : public User {
public:
    Bench(const Graph& graph, QString input)
        : User(file_with(graph)), file_(document().source().file), input_(std::move(input)) {
        QObject::connect(&canvas(), &Canvas::drawn, &scope_, [this] { ++frames_; });
    }

    void selecting() {
        action("select an edge", {}, [&] { click_view(trunk_); });
        action("hover", [&] { point_at({1, 1}); }, [&] { point_at(trunk_); });
        action("select a box", {},
               [&] { drag_view({1, 1}, trunk_ + QPoint(90, 200), Qt::LeftButton, Qt::ControlModifier); });
        action("select all", {}, key("Ctrl+A"));
        action("select a branch", pick_edge(), key("Shift+B"));
        action("select a label", pick_edge(), key("Shift+L"));
        action("select a component", pick_edge(), key("Shift+C"));
        action("select all beyond an edge", pick_edge(), key("Shift+E"));
        action("select a path", pick_nodes(), key("Shift+P"));
    }

    void viewing() {
        action("turn, one frame", {}, [&] { drag_view({1, 1}, {9, 1}, Qt::LeftButton); });
        action("zoom, one frame", {}, key("-"));
        action("anatomical view", {}, key("1"));
        action("hide a label", pick_edge(), key("H"));
        action("focus on the selection", pick_edge(), key("F"));
        job("full detail after a turn", key("3"), [&] { return canvas().finished(); });
    }

    void editing() {
        action("delete", pick_edge(), key("Del"));
        action("undo", [&] { pick_edge()(), press(Qt::Key_Delete); }, key("Ctrl+Z"));
        action("redo", [&] { pick_edge()(), press(Qt::Key_Delete), press({"Ctrl+Z"}); }, key("Ctrl+Shift+Z"));
        action("Omega edit", {}, [&] { click_omega("thin", "medium"); });
        action("connect", pick_nodes(), key("C"));
        action("break", pick_edge(), key("B"));
        action("split", pick_edge(), key("I"));
        action("merge", pick_edge(), key("J"));
        action("move", key("M"), [&] { drag_view(trunk_, trunk_ + QPoint(30, 0), Qt::LeftButton); });
        action("add a node", key("D"), [&] { click_view({9, 9}); });
        action("set a label", pick_edge(), answered("L", "thin"));
        action("set a radius", pick_edge(), answered("W", "3"));
        action("prune spurs", {}, answered("Ctrl+Alt+1", "900"));
        action(
            "drop fragments", [&] { pick_edge()(), press(Qt::Key_Delete); }, answered("Ctrl+Alt+2", "900"));
        action("simplify chains", {}, answered("Ctrl+Alt+3", "2"));
    }

    void filing() {
        FileJobs& files = window().file_jobs();
        bool done = false;
        const auto is_done = [&] { return std::exchange(done, false); };
        const QObject scope;
        QObject::connect(&files, &FileJobs::written, &scope, [&] { done = true; });
        job("open", [&] { files.open({file_}); }, idle());
        job("save", key("Ctrl+S"), is_done);
        job(
            "export the view",
            [&] {
                files.write_other(file_.string() + ".png",
                                  [image = window().viewport().capture_with_legend()](const Path& file) {
                                      write_png(file, image);
                                  });
            },
            is_done);
        if (wanted("backup")) {
            rest();
            pick_edge()();
            press(Qt::Key_Delete);
            run_until([&] { return canvas().finished(); });
            QObject::connect(&window().recovery(), &Recovery::stored, &scope, [&] { done = true; });
            document().remember_stored({}); // Asks for one more, in case that one has ended.
            GapMeter gaps;
            run_until(is_done);
            print("backup: longest gap", gaps.longest());
        }
    }

    void completing() {
        job("complete", [&] { start_completion(window().jobs(), {}); }, idle());
    }

    void generating() {
        job("generate", [&] { window().jobs().generate({.seed = 1, .nodes = 128}); }, idle());
    }

    void cancelling() {
        action(
            "Cancel, then select", [&] { start_completion(window().jobs(), {}); },
            [&] {
                press(Qt::Key_Escape);
                click_view(trunk_);
            });
    }

private:
    Canvas& canvas() { return window().viewport().canvas(); }
    Work key(const QString& keys) {
        return [this, keys] { press(keys); };
    }
    Work answered(const QString& keys, const QString& text) {
        return [=, this] { press_and_answer(keys, {typing(text)}); };
    }
    Work pick_edge() {
        return [this] { document().select({.edges = {1}}); };
    }
    Work pick_nodes() {
        return [this] { document().select({{0, graph().node_count() - 1}}); };
    }
    std::function<bool()> idle() {
        return [this] { return !window().jobs().worker().busy(); };
    }

    bool wanted(const QString& work) const {
        QStringList patterns = QCoreApplication::arguments().mid(1);
        patterns.removeAll("--cpu");
        return QString(work + " | " + input_).contains(QRegularExpression(patterns.value(0)));
    }

    /// Goes back to the graph and the view as they were opened, and lets background work end.
    void rest() {
        playback().leave();
        document().history().setIndex(0);
        document().select({});
        for (const char* keys : {"S", "Ctrl+H", "0"}) {
            press({keys});
        }
        bool drained = false;
        window().jobs().worker().prepare(
            [&] { QMetaObject::invokeMethod(&scope_, [&] { drained = true; }); });
        run_until([&] { return drained && canvas().finished(); });
        trunk_ = point_on(graph().edges[1]);
        take_peak_megabytes();
    }

    /// The median of five.
    void action(const QString& name, const Work& prepare, const Work& act) {
        if (!wanted(name)) {
            return;
        }
        std::vector<double> times;
        while (times.size() < 5) {
            rest();
            if (prepare) {
                prepare();
                run_until([&] { return canvas().finished(); });
            }
            const Clock clock;
            int before = frames_;
            const QObject scope;
            QObject::connect(&document(), &Document::changed, &scope, [&] { before = frames_; });
            act();
            run_until([&] { return frames_ > before || canvas().finished(); });
            times.push_back(clock.milliseconds());
        }
        print(name, median(times));
    }

    void job(const QString& name, const Work& start, const std::function<bool()>& done) {
        if (!wanted(name)) {
            return;
        }
        rest();
        GapMeter gaps;
        const Clock clock;
        start();
        run_until(done);
        const double time = clock.milliseconds();
        const int before = frames_;
        run_until([&] { return frames_ > before || canvas().finished(); });
        const long peak = take_peak_megabytes();
        print(name, time, peak);
        print(name + ": longest gap", gaps.longest(), peak);
    }

    void print(const QString& work, double time, long peak = take_peak_megabytes()) const {
        std::cout << QString("| %1 | %2 | %3 | %4 |\n")
                         .arg(work, input_)
                         .arg(time, 0, 'f', 1)
                         .arg(peak)
                         .toStdString()
                  << std::flush;
    }

    Path file_;
    QString input_;
    QPoint trunk_;
    int frames_ = 0;
    QObject scope_;
};

/// A generated airway without every fifth edge.
Graph broken_airway() {
    const Denoiser denoiser(load_model("airway"), Device::automatic);
    Graph graph = generate(denoiser, denoiser.model().rules, {.seed = 2, .nodes = 128}).graph;
    std::vector<int> edges;
    for (int edge = 4; edge < graph.edge_count(); edge += 5) {
        edges.push_back(edge);
    }
    remove_edges(graph, edges);
    return graph;
}

void run() {
    {
        Bench bench(broken_airway(), "128-node airway");
        bench.completing();
        bench.generating();
    }
    for (const int edges : {500, 100'000}) {
        Bench bench(large_tree(edges), counted(edges, "edge"));
        bench.selecting();
        bench.viewing();
        bench.editing();
        bench.filing();
        bench.cancelling();
        bench.completing();
    }
}

} // namespace
} // namespace ramify

int main(int argc, char* argv[]) try {
    const QApplication application(argc, argv);
    ramify::run();
} catch (const std::exception& error) {
    std::cerr << "window_benchmark: " << error.what() << '\n';
    return 1;
}
