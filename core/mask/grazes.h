#pragma once

#include "core/mask/mask.h"

#include <set>
#include <stop_token>

namespace ramify {

/// Clears a layer of voxels where two labelled vessels lie against each other and neither ends in the other,
/// as the two ACAs often do. Each then keeps a centre line of its own. Whatever was connected stays so.
/// `vessels` are the values that each stand for one vessel; others are parted only where their contact is
/// slight. Throws Error or Cancelled.
void part_grazing_labels(Mask& mask, const std::set<VoxelValue>& vessels, const std::stop_token& stop);

} // namespace ramify
