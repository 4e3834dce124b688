#pragma once

#include "core/mask/mask.h"
#include "core/rules/rule_set.h"

namespace ramify {

/// The voxels that the mask lacks of the links in its completed graph, which are the edges with a confidence.
/// They take the value that gives the link's label, or else that of the voxel where the link starts.
Mask voxels_of_links(const Mask& mask, const Graph& completed, const RuleSet& rules);

} // namespace ramify
