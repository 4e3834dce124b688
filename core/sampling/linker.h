#pragma once

#include "core/graph/junction_view.h"
#include "core/model/features.h"
#include "core/model/random.h"
#include "core/rules/projector.h"
#include "core/sampling/run.h"

#include <set>

namespace ramify {

/// What the edge network makes of an absent pair or of an anchor.
struct Guess {
    Pair pair;
    double chance = 0; ///< That it is an edge of the clean graph.
    int label = none;  ///< The likeliest.
    int row = 0;       ///< In the network's answer.
    std::optional<Anchor> anchor;
    bool insist = false; ///< Set this to propose `label` and no other.
};

/// Asks the edge network for links and puts them to the projector: the part that generation and completion
/// share. It keeps a skeleton in step with the run's graph, for as long as nothing else changes that.
class Linker {
public:
    /// For generation: sees the run's graph as it is, and draws labels and radii.
    Linker(const Denoiser& denoiser, const RuleSet& rules, Run& run, int resamples);

    /// For completion: sees a junction view, takes the likeliest label and radius, and notes its confidence.
    Linker(const Denoiser& denoiser, const RuleSet& rules, Run& run, int resamples, const JunctionView& view);

    const Skeleton& skeleton() const { return skeleton_; }
    const Frame& frame() const { return frame_; }

    /// One call of the network. Leaves out pairs that were rejected before. Earlier guesses go stale.
    std::vector<Guess> guess(const EdgeQuestion& question);

    /// Whether the projector would let in this pair with this label.
    bool admits(Pair pair, int label);

    /// Returns whether the projector let the link in.
    bool propose(const Guess& guess, Random& random);

    /// Links an anchor's loose end to a node of the run's graph, or to the node that a split makes. Splits
    /// nothing unless the projector lets the link in. After this, only attach() may be called.
    bool attach(const Guess& guess, const std::variant<int, Split>& landing, Random& random);

private:
    Linker(const Denoiser& denoiser, const RuleSet& rules, Run& run, int resamples, const Graph& view,
           std::vector<int> graph_node, bool draws);

    /// The projector's verdict, and the last label that was drawn.
    std::pair<Proposal, int> decide(Projector& projector, const Guess& guess, int source, int target,
                                    Random& random) const;
    double radius_of(std::span<const float> answer, int label, Random& random) const;

    const Denoiser& denoiser_;
    const RuleSet& rules_;
    Run& run_;
    int resamples_;
    std::vector<int> graph_node_; ///< For each node of the skeleton.
    bool draws_;
    Frame frame_;
    Skeleton skeleton_;
    std::optional<Projector> projector_; ///< Replaced after a split.
    std::vector<int> rule_label_;
    std::set<Pair> rejected_;
    Rows answer_;
};

} // namespace ramify
