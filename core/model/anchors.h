#pragma once

#include "core/model/candidates.h"

namespace ramify {

/// A candidate link from a loose end to a place partway along another link, as a branch that was lost at its
/// root needs.
struct Anchor {
    int end = none;
    int link = none;
    Point place = Point::Zero();
};

/// For each loose end, the two links among those of its candidate partners that it points at most nearly.
std::vector<Anchor> candidate_anchors(const Skeleton& skeleton, const std::vector<Pair>& pairs);

} // namespace ramify
