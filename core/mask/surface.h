#pragma once

#include "core/mask/mask.h"

#include <array>
#include <stop_token>

namespace ramify {

/// A closed triangle mesh, in the same coordinates as the mask's graph.
struct Surface {
    std::vector<Eigen::Vector3f> points;
    std::vector<Eigen::Vector3f> normals;                ///< One for each point: outwards, and of length 1.
    std::vector<std::array<std::uint32_t, 3>> triangles; ///< Anticlockwise, seen from outside.
};

/// The smoothed outline of the whole foreground. Voxels are merged as far as it takes to stay within
/// `most_triangles`, which thickens thin branches but loses none. Throws Cancelled.
Surface surface_of(const Mask& mask, int most_triangles = 150'000, const std::stop_token& stop = {});

} // namespace ramify
