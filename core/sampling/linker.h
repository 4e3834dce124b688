#pragma once

#include "core/model/candidates.h"
#include "core/model/random.h"
#include "core/rules/projector.h"
#include "core/sampling/run.h"

#include <set>

namespace ramify {

/// What the edge network makes of an absent pair.
struct Guess {
    Pair pair;
    double chance = 0; ///< That it is an edge of the clean graph.
    int row = 0;       ///< In the network's answer.
};

/// Asks the edge network for links and puts them to the projector: the part that generation and completion
/// share. It works on a junction view of the run's graph, and keeps the two in step.
class Linker {
public:
    /// Completion takes the likeliest label and radius and notes its confidence; generation draws them.
    enum class Manner { likeliest, drawn };

    /// `view` is the run's graph or its junction view; `graph_node` maps the view's nodes to the run's.
    Linker(const Denoiser& denoiser, const RuleSet& rules, Run& run, const Graph& view,
           std::vector<int> graph_node, Manner manner, int resamples);

    const Skeleton& skeleton() const { return skeleton_; }

    /// One call of the network. Leaves out pairs that were rejected before. Earlier guesses go stale.
    std::vector<Guess> guess(const std::vector<Pair>& candidates, const std::vector<Role>& open);

    /// Returns whether the projector let the link in.
    bool propose(const Guess& guess, Random& random);

private:
    double radius_of(std::span<const float> answer, int label, Random& random) const;

    const Denoiser& denoiser_;
    Run& run_;
    std::vector<int> graph_node_;
    Manner manner_;
    int resamples_;
    Frame frame_;
    Skeleton skeleton_;
    Projector projector_;
    std::vector<int> rule_label_; ///< For each of the model's labels.
    std::set<Pair> rejected_;
    Rows answer_;
};

} // namespace ramify
