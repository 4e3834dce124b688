#pragma once

#include "core/model/skeleton.h"
#include "core/sampling/sampler.h"

namespace ramify {

inline Move move_to(const std::vector<Point>& points, const Frame& frame) {
    Move move;
    for (const Point& point : points) {
        move.positions.push_back(frame.to_graph(point));
    }
    return move;
}

/// The graph that a sampler is working on. It changes only by steps, and the watcher sees each of them.
class Run {
public:
    Run(Graph start, const Watcher& watcher) : graph_(std::move(start)), watcher_(watcher) {
        if (watcher.on_start) {
            watcher.on_start(graph_);
        }
    }

    const Graph& graph() const { return graph_; }
    Graph finish() && { return std::move(graph_); }

    bool watched() const { return static_cast<bool>(watcher_.on_step); }

    void pause_point() const { watcher_.pause_point(); }

    /// Also a pause_point(). Progress never goes back.
    void reach(double progress) {
        pause_point();
        progress_ = std::max(progress_, progress);
    }

    void take(const Step& step) {
        apply(step, graph_);
        if (watched()) {
            watcher_.on_step(step, progress_);
        }
    }

private:
    Graph graph_;
    const Watcher& watcher_;
    double progress_ = 0;
};

} // namespace ramify
