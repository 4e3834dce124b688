#pragma once

#include "core/mask/solid.h"

namespace ramify {

/// The cells that are left, in rising order, when the solid is peeled from the outside in, down to lines one
/// voxel wide. Every piece, loop and cavity stays, and so does the tip of every line. Throws Cancelled.
std::vector<int> thin(const Solid& solid, const std::stop_token& stop);

} // namespace ramify
