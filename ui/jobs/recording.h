#pragma once

#include "core/sampling/sampler.h"

namespace ramify {

/// A watcher that fills `trajectory`, and passes everything on to `next`. Both must outlive it.
inline Watcher recording_into(Trajectory& trajectory, const Watcher& next) {
    const auto on_start = [&](const Graph& start) {
        trajectory = {start};
        if (next.on_start) {
            next.on_start(start);
        }
    };
    const auto on_step = [&](const Step& step, double progress) {
        trajectory.steps.push_back(step);
        if (next.on_step) {
            next.on_step(step, progress);
        }
    };
    return {next.stop, on_start, on_step};
}

/// Tells the watcher of a run that is over, as if it were going on.
inline void retell(const Trajectory& trajectory, const Watcher& watcher) {
    watcher.on_start(trajectory.start);
    for (const Step& step : trajectory.steps) {
        watcher.on_step(step, 1);
    }
}

} // namespace ramify
