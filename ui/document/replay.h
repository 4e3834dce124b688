#pragma once

#include "core/sampling/trajectory.h"

namespace ramify {

/// The proposal of a step in which the projector rejected or relabelled an edge; null for any other step.
const Proposal* intervention_in(const Step& step);

/// What the projector made of a run's proposals.
struct Tally {
    int proposed = 0;
    int rejected = 0;
    int relabelled = 0;

    void count(const Step& step);
};

/// A place in a trajectory that may still be growing, with the graph at that place.
class Replay {
public:
    Replay(Graph start = {}) : trajectory_{start}, graph_(std::move(start)) {}

    const Trajectory& trajectory() const { return trajectory_; }
    const Tally& tally() const { return tally_; }
    int size() const { return static_cast<int>(trajectory_.steps.size()); }

    /// How many steps have been carried out.
    int position() const { return position_; }
    const Graph& graph() const { return graph_; }

    /// The step that led here, and the one that leads on; null at the ends.
    const Step* last_step() const { return position_ > 0 ? &trajectory_.steps[position_ - 1] : nullptr; }
    const Step* next_step() const { return position_ < size() ? &trajectory_.steps[position_] : nullptr; }

    /// What the last step did; empty at the start.
    const std::string& caption() const { return caption_; }

    void append(Step step);

    /// Costs the steps in between, unless it goes back over anything but proposals: then it replays.
    void seek(int position);

    /// For how many seconds the next step is shown, so that a run of any length plays in a few.
    double seconds_for_next_step() const;

private:
    void rewind(int position);

    Trajectory trajectory_;
    Graph graph_;
    int position_ = 0;
    std::string caption_;
    int moves_ = 0;
    Tally tally_;
};

} // namespace ramify
