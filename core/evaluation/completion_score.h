#pragma once

#include "core/sampling/sampler.h"

namespace ramify {

/// An added edge is right when its ends are those of a missing one.
struct CompletionScore {
    int missing = 0;
    int added = 0;
    int right = 0;

    double precision() const { return added == 0 ? 0 : static_cast<double>(right) / added; }
    double recall() const { return missing == 0 ? 0 : static_cast<double>(right) / missing; }
    double f1() const { return added + missing == 0 ? 0 : 2.0 * right / (added + missing); }
};

/// A graph with links missing, and those links.
struct Damaged {
    Graph graph;
    std::vector<Edge> missing;
};

/// Deletes 30% of the edges and keeps all nodes.
Damaged with_deletions(const Graph& whole, std::uint64_t seed, std::uint64_t stream);

/// Cuts 20 to 60% out of the middle of a tenth of the branches, and moves each new end by Gaussian noise of
/// 5% of the branch's length.
Damaged with_breaks(const Graph& whole, std::uint64_t seed, std::uint64_t stream);

/// Adds the outcome of completing `damaged` to the score.
void tally(CompletionScore& score, const Damaged& damaged, const Graph& completed);

} // namespace ramify
