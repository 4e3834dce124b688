#pragma once

#include "core/graph/error.h"
#include "core/model/denoiser.h"
#include "core/sampling/links.h"

#include <cstdint>
#include <functional>
#include <stop_token>

namespace ramify {

/// Follows a run, on the thread that runs it. Every member is optional.
struct Watcher {
    std::stop_token stop;
    std::function<void(const Graph&)> on_start;                ///< Once: Trajectory::start.
    std::function<void(const Step&, double progress)> on_step; ///< Progress goes from 0 to 1.

    /// Throws Cancelled if a stop was requested.
    void pause_point() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }
};

/// The paper's k: how many more labels an edge may draw when its first breaks Omega.
inline constexpr int default_resamples = 4;

inline constexpr int fewest_generated_nodes = 2;
inline constexpr int most_generated_nodes = 5000;

/// A model trained with uniform noise is always sampled as the paper's Uniform baseline.
enum class Method {
    ramify,    ///< Few steps, roles for the nodes, the connectivity rules and refinement.
    paper,     ///< 1,000 and 500 steps, and the projector alone.
    construct, ///< As `paper`, with a projector that ignores Omega.
};

/// The rules that a method's projector enforces.
RuleSet enforced_rules(RuleSet rules, Method method);

/// Labels that a sample must have, and labels that it must not.
struct Variant {
    std::vector<std::string> with;
    std::vector<std::string> without;
};

struct GenerateOptions {
    std::uint64_t seed = 0;
    std::uint64_t index = 0;  ///< Which sample of this seed; each has its own random stream.
    std::optional<int> nodes; ///< Exact. Drawn as in the training data when empty.
    int resamples = default_resamples;
    Variant variant;
    Method method = Method::ramify;
    std::optional<int> point_steps; ///< At least 2. The method's own number when empty, like `edge_steps`.
    std::optional<int> edge_steps;
};

struct CompleteOptions {
    std::uint64_t seed = 0;
    int resamples = default_resamples;
    std::vector<int> only;      ///< If any nodes are listed, each link has an end among them.
    std::vector<Link> rejected; ///< Never offered.
    bool draw = false;          ///< Draws a likely completion, another for each seed, and not the likeliest.
};

struct Sample {
    Graph graph;
    std::vector<std::string> warnings; ///< Why the result may not be trusted, each a sentence for the user.
};

/// Draws a new graph under `rules`, which need not be the model's own. With the default method it meets all
/// of them, or a warning names a connectivity rule that it could not meet. Safe to call from many threads.
/// Throws Error or Cancelled.
Sample generate(const Denoiser& denoiser, const RuleSet& rules, const GenerateOptions& options,
                const Watcher& watcher = {});

/// Appends the links that are more likely there than not, each with its confidence. No node moves, no edge
/// goes, and no violation of Omega, the cycle rule or the degree rule is added. The one change to what was
/// there is a Split, for a branch whose junction is gone too.
Sample complete(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph,
                const CompleteOptions& options, const Watcher& watcher = {});

/// A violation of a connectivity rule, and how likely a link must be to mend it.
struct Fragment {
    Violation violation;
    double least_chance = 0;
};

/// Adds to each fragment the likeliest link that leads out of it; in a traced graph, only the likely bridges,
/// if there are any. Like complete() in all else.
Sample join(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph,
            const std::vector<Fragment>& fragments, const CompleteOptions& options,
            const Watcher& watcher = {});

/// Draws the branches of the given edges anew. Nodes that only those edges touch may move; the rest of
/// the graph stays as it is. Throws Error if no edge is given.
Sample regenerate(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph,
                  const std::vector<int>& edges, std::uint64_t seed, const Watcher& watcher = {});

/// The process that training learns to undo: deletes the edges one by one, then drowns the nodes in noise.
Sample add_noise(const Graph& graph, std::uint64_t seed, const Watcher& watcher = {});

/// Labels the edges that have no label, and adds no violation of Omega.
Sample label(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph, const Watcher& watcher = {});

} // namespace ramify
