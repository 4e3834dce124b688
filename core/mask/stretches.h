#pragma once

#include "core/mask/centre_lines.h"

namespace ramify {

/// A branch, or a part of one, with one value. It shares its first and last point with those that it meets.
struct Stretch {
    std::vector<int> points;
    VoxelValue value = 0;
};

/// Cuts the branches where their value changes. A change near a junction moves to the junction, and a flicker
/// of a few voxels is passed over, unless it is all there is of its value.
std::vector<Stretch> stretches_of(const CentreLines& lines);

} // namespace ramify
