#pragma once

#include "core/sampling/repair.h"

#include <span>

// The fixes for each kind of violation. They take or leave whole branches, unless they say otherwise.
// `denoiser` may be null. Violations of other kinds are passed over.
namespace ramify {

/// A fix, and how many branches it changes.
struct CountedFix : Fix {
    int relabelled_branches = 0;
    int deleted_branches = 0;
};

/// Deletes the fewest branches that end the cycles and bring the degrees down, and of those the least
/// trusted. A densely sampled branch on a cycle is only cut, where it is thinnest.
CountedFix fix_structure(const Denoiser* denoiser, const RuleSet& rules, const Graph& graph,
                         std::span<const Violation> violations);

/// Ends clashes with Omega by the cheapest relabellings and deletions that it finds.
CountedFix fix_clashes(const Denoiser* denoiser, const RuleSet& rules, const Graph& graph,
                       std::span<const Violation> violations);

/// Gives each stray piece of a label the label of a neighbour, where Omega allows and the model agrees.
CountedFix fix_stray_labels(const Denoiser* denoiser, const RuleSet& rules, const Graph& graph,
                            std::span<const Violation> violations);

/// Deletes the edges, and the nodes that have no other.
Fix deletion_of(const Graph& graph, std::vector<int> edges);

} // namespace ramify
