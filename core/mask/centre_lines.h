#pragma once

#include "core/mask/solid.h"

namespace ramify {

/// A thinned mask on its way to a graph: voxels, and the steps between those that touch.
struct CentreLines {
    struct Point {
        Vec3 position;
        double radius = 0;
        VoxelValue value = 0;
    };

    struct Step {
        int source = none;
        int target = none;

        int other_end(int point) const { return point == source ? target : source; }
    };

    /// The way from one junction or end to the next, or once around a ring.
    struct Branch {
        std::vector<int> points;
        std::vector<int> steps;       ///< One fewer.
        std::array<int, 2> degrees{}; ///< Of its first and last point. If only one is an end, it is the last.
        double length = 0;

        bool is_twig() const { return degrees[0] > 2 && degrees[1] == 1; }
    };

    double voxel_size = 1;
    std::vector<Point> points; ///< Those without a step are no longer part of it.
    std::vector<Step> steps;

    std::vector<Branch> branches() const;

    /// Removes steps by index.
    void remove(const std::vector<int>& unwanted);
};

/// Thins the mask, to lines that pass through each of its values. A blob that thins to one voxel becomes a
/// step of a voxel's length. Throws Error or Cancelled.
CentreLines centre_lines_of(const Mask& mask, const std::stop_token& stop);

} // namespace ramify
