#pragma once

#include "core/sampling/linker.h"

namespace ramify {

/// What the stages of one generation work with.
struct Stage {
    const Denoiser& denoiser;
    const RuleSet& rules;
    int resamples;
    const std::vector<Role>& roles; ///< The plan for each node.
    Run& run;
    Random& random;
    const std::vector<bool>* region = nullptr; ///< If given, only these nodes get links.

    const Anatomy& anatomy() const { return denoiser.model().anatomy; }
    Linker linker() const { return {denoiser, rules, run, resamples}; }
};

inline constexpr int usual_edge_steps = 10;

/// The reverse edge-deletion process, told each node's role, in `steps` calls of the network. Then fills
/// the places that are still open, where the network finds a likely enough partner.
void diffuse_edges(const Stage& stage, int steps);

/// The paper's reverse process, which knows of no roles.
void diffuse_edges_as_published(const Stage& stage, int steps);

/// The reverse process of uniform noise, with no projector.
void diffuse_edges_uniformly(const Stage& stage, int steps);

/// Adds the likeliest links that bring the graph nearer to its connectivity rules. These rules do not survive
/// deleting edges, so the projector cannot enforce them.
void join_fragments(const Stage& stage, bool isolated_nodes_too);

/// Moves spare nodes to become twigs at the forks that are left with only two edges, which real graphs lack.
void regraft_twigs(const Stage& stage);

} // namespace ramify
