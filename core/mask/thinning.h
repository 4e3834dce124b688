#pragma once

#include "core/mask/solid.h"

namespace ramify {

/// One bit for each cell of a Solid::Block.
using BlockBits = std::uint32_t;

/// Whether a voxel with these neighbours is not a tip, and is simple: it touches one piece of the foreground,
/// by any corner, and one of the background, by faces. Removing it changes no topology (Bertrand and
/// Malandain).
bool is_spare(BlockBits neighbours);

/// The cells that are left, in rising order, when the solid is peeled from the outside in, down to lines one
/// voxel wide. Every piece, loop and cavity stays, and so do the `anchors` and the tip of every line. Throws
/// Cancelled.
std::vector<int> thin(const Solid& solid, const std::vector<int>& anchors, const std::stop_token& stop);

} // namespace ramify
