#pragma once

#include "core/model/random.h"
#include "core/model/skeleton.h"

namespace ramify {

/// Makes many plausible graphs out of few real ones.
class Augmentation {
public:
    Augmentation(const Anatomy& anatomy, const RuleSet& rules);

    /// Graphs are not pruned below this many nodes, so that small ones keep all their named branches.
    static constexpr int fewest_after_pruning = 48;

    /// Swaps left and right, if the labels come in pairs "L-…" and "R-…" and the x axis is known to cross
    /// them.
    void mirror(Skeleton& skeleton) const;

    /// Takes off thin twigs, as a coarser scan would, until at most `nodes` are left or no twig can go. The
    /// fork of a twig is smoothed into one branch, with a label that keeps Omega.
    void prune(Skeleton& skeleton, int nodes, Random& random) const;

    /// Spins each subtree of a tree about its stem, small ones most, and stretches each branch a little.
    /// Every angle stays as it is, so a network must learn how trees fork and cannot learn these trees by
    /// heart.
    static void twist(Skeleton& tree, Random& random);

    /// Turns, stretches and bends smoothly, and centres. `strength` 1 is about the difference between people.
    static void warp(Skeleton& skeleton, float strength, Random& random);

private:
    std::vector<int> mirrored_label_; ///< Empty if the anatomy has no mirror image.
    Omega omega_;                     ///< Indexed by the anatomy's labels.
};

} // namespace ramify
