#pragma once

#include "core/model/denoiser.h"
#include "core/sampling/trajectory.h"

#include <cstdint>
#include <functional>
#include <stop_token>

namespace ramify {

/// Thrown by a run whose stop was requested.
struct Cancelled : std::exception {};

/// Follows a run, on the thread that runs it. Every member is optional.
struct Watcher {
    std::stop_token stop;
    std::function<void(const Graph&)> on_start;                ///< Once: Trajectory::start.
    std::function<void(const Step&, double progress)> on_step; ///< Progress goes from 0 to 1.
};

/// The paper's k: how many more labels an edge may draw when its first breaks Omega.
inline constexpr int default_resamples = 4;

inline constexpr int fewest_generated_nodes = 2;
inline constexpr int most_generated_nodes = 5000;

struct GenerateOptions {
    std::uint64_t seed = 0;
    std::uint64_t index = 0;  ///< Which sample of this seed; each has its own random stream.
    std::optional<int> nodes; ///< Exact. Drawn as in the training data when empty.
    int resamples = default_resamples;
};

struct CompleteOptions {
    std::uint64_t seed = 0;
    int resamples = default_resamples;
};

struct Sample {
    Graph graph;
    std::vector<std::string> warnings; ///< Why the result may not be trusted, each a sentence for the user.
};

/// Draws a new graph. It never breaks Omega, the cycle rule or the degree rule of `rules`, which need not
/// be the model's own. Safe to call from many threads. Throws Error or Cancelled.
Sample generate(const Denoiser& denoiser, const RuleSet& rules, const GenerateOptions& options,
                const Watcher& watcher = {});

/// Appends the links that are more likely there than not, each with its confidence. Nothing that was in the
/// graph changes, and no violation of Omega, the cycle rule or the degree rule is added.
Sample complete(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph,
                const CompleteOptions& options, const Watcher& watcher = {});

} // namespace ramify
