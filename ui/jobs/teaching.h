#pragma once

#include "ui/document/replay.h"
#include "ui/jobs/jobs.h"

// Runs that show how the method works. All of them are real runs, made when they are asked for.
namespace ramify {

/// One sampler's run, and how it went.
struct Contender {
    QString name;
    QString explanation;
    Trajectory run;
    Tally tally;
    int clashes = 0;    ///< Violations of Omega in its graph.
    int violations = 0; ///< Of any rule, Omega too.
};

struct Contest {
    GenerateOptions options;
    std::vector<Contender> contenders; ///< ConStruct, k = 0, the paper's sampler and Ramify's.
};

/// Runs the four samplers on one seed, under the document's model and rules, and leaves the document alone.
void start_comparison(Jobs& jobs, const GenerateOptions& options,
                      std::function<void(std::shared_ptr<const Contest>)> on_done);

/// Plays a contender's run, whose graph becomes the document's as with Generate.
void start_replay(Jobs& jobs, std::shared_ptr<const Contest> comparison, int contender);

/// Plays the forward process on the document's graph, which stays as it is.
void start_noising(Jobs& jobs, std::uint64_t seed);

/// Looks through seeds for a run with both a rejection and a relabelling, makes its graph the document's, and
/// stops the timeline at the first of the two.
void start_lesson(Jobs& jobs);

} // namespace ramify
