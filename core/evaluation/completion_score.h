#pragma once

#include "core/evaluation/confusion.h"
#include "core/graph/graph.h"

#include <array>
#include <cstdint>

namespace ramify {

/// A graph with links missing, and those links.
struct Damaged {
    Graph graph;
    std::vector<Edge> missing;
    std::vector<std::pair<int, int>> hosts; ///< For links with no target: the ends of the edge to land on.
};

/// Deletes 30% of the edges and keeps all nodes.
Damaged with_deletions(const Graph& whole, std::uint64_t seed, std::uint64_t stream);

/// Cuts 20 to 60% out of the middle of a tenth of the branches, and moves each new end by Gaussian noise of
/// 5% of the branch's length.
Damaged with_breaks(const Graph& whole, std::uint64_t seed, std::uint64_t stream);

/// Applies lose_roots() to a tenth of the forks.
Damaged with_lost_roots(const Graph& whole, std::uint64_t seed, std::uint64_t stream);

/// The baseline: the shortest links between fragments, as many as are missing.
Graph join_nearest_fragments(const Damaged& damaged);

/// Added links are the new edges that have a confidence. One is right when its ends are those of a missing
/// link, or when it lands anywhere on that link's host.
class CompletionScore {
public:
    void add(const Damaged& damaged, const Graph& completed);

    double precision() const { return added_ == 0 ? 0 : 1.0 * right_ / added_; }
    double recall() const { return missing_ == 0 ? 0 : 1.0 * right_ / missing_; }
    double f1() const { return added_ + missing_ == 0 ? 0 : 2.0 * right_ / (added_ + missing_); }

    /// The gap between confidence and the share that is right, averaged over the links in ten bins.
    double calibration_error() const;

    int split_edges() const { return split_edges_; }

    /// Over all absent pairs, with the labels and "no edge" as classes.
    const Confusion& pairs() const { return pairs_; }

private:
    int missing_ = 0;
    int added_ = 0;
    int right_ = 0;
    int split_edges_ = 0;
    std::array<double, 10> overconfidence_{};
    Confusion pairs_;
};

} // namespace ramify
