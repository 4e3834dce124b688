#pragma once

#include "core/mask/mask.h"
#include "core/rules/rule_set.h"

#include <stop_token>

namespace ramify {

/// The centre lines of a mask, in mm and in its grid's space, with a node about every voxel and a radius on
/// every edge. Edges are labelled by the voxels that they run through: with the rule set's name for the
/// value, or else the file's name for it, or else the number. A binary mask gives no labels. `rules` may be
/// empty. Throws Error if nothing or too much counts, and Cancelled.
Graph graph_of(const Mask& mask, const RuleSet& rules, const MaskOptions& options = {},
               const std::stop_token& stop = {});

} // namespace ramify
