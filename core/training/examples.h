#pragma once

#include "core/model/diffusion.h"
#include "core/model/torch_module.h"
#include "core/training/augmentation.h"
#include "core/training/tight_scan.h"

namespace ramify {

/// An endless supply of training batches from a set of graphs.
class Examples {
public:
    Examples(std::vector<Skeleton> skeletons, const Anatomy& anatomy, const RuleSet& rules, EdgeNoise noise);

    /// Noisy points, about half of them with their links, so that one network both shapes and refines.
    CoordinateBatch coordinate_batch(Random& random) const;

    /// Graphs with links missing: some as generation meets them, the others as users bring them.
    EdgeBatch edge_batch(Random& random) const;

    /// The prior over censuses, fitted to these graphs, their mirror images and their prunings.
    std::vector<Census> censuses(Random& random) const;

private:
    int draw_size(Random& random) const;
    Skeleton draw(int nodes, Random& random) const;

    std::vector<Skeleton> skeletons_;
    Augmentation augmentation_;
    TightScan tight_scan_;
    int label_count_;
    EdgeNoise noise_;
};

} // namespace ramify
