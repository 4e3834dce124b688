#pragma once

#include "core/model/skeleton.h"

namespace ramify {

/// A breadth-first spanning forest, each tree rooted at its thickest end, where the flow comes in.
struct Forest {
    explicit Forest(const Skeleton& skeleton);

    std::vector<int> order; ///< Parents before their children.
    std::vector<int> parent;
    std::vector<int> depth;
    std::vector<int> subtree_size;
};

} // namespace ramify
