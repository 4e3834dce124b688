#pragma once

#include "core/mask/mask.h"
#include "core/rules/rule_set.h"

#include <stop_token>

namespace ramify {

/// The label of each of the mask's values: the rule set's name for it, or else the file's, or else the
/// number. A binary mask has none. `rules` may be empty.
std::map<VoxelValue, std::string> labels_for(const Mask& mask, const RuleSet& rules);

/// The centre lines of a mask, in mm and in its grid's space, with a node about every voxel and a radius on
/// every edge. Edges are labelled by the voxels that they run through. Each connected piece of the mask gives
/// one component. Throws Error if nothing or too much counts, and Cancelled.
Graph graph_of(const Mask& mask, const RuleSet& rules, const MaskOptions& options = {},
               const std::stop_token& stop = {});

} // namespace ramify
