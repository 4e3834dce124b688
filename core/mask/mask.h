#pragma once

#include "core/graph/graph.h"
#include "core/mask/mask_options.h"

#include <map>
#include <span>

namespace ramify {

using Voxel = Eigen::Vector3i;

/// The offset of the voxel with this index in a 3 x 3 x 3 block, from its centre.
inline Voxel block_offset(int index) {
    return {index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1};
}

inline constexpr std::int64_t most_voxels = std::int64_t{1} << 31;
inline constexpr int longest_side = 65535;

/// Where the voxels of a volume lie, in mm.
struct Grid {
    Voxel size = Voxel::Zero();
    Eigen::Matrix3d axes = Eigen::Matrix3d::Identity(); ///< Each column is the step to the next voxel.
    Vec3 origin = Vec3::Zero();                         ///< The centre of the first voxel.
    std::string space = "LPS";                          ///< Empty if the file does not say how it lies.

    Vec3 position(const Vec3& voxel) const { return origin + axes * voxel; }
    Vec3 spacing() const { return axes.colwise().norm(); }

    /// The side of a cube as large as a voxel.
    double voxel_size() const;

    bool operator==(const Grid&) const = default;
};

/// How many millimetres a unit such as "um" or "cm" is. An unknown one is taken for a millimetre.
double millimetres_in(std::string_view unit);

/// The size of a grid. Throws Error if a side is under 1 or the size is beyond the limits.
Voxel checked_size(const Vec3& sides);

/// Voxels of one value that follow one another along x.
struct VoxelRun {
    int x = 0;
    int y = 0;
    int z = 0;
    int length = 0;
    VoxelValue value = 0;

    int end() const { return x + length; }
    bool operator==(const VoxelRun&) const = default;
};

/// A label volume that holds only its foreground.
struct Mask {
    Grid grid;
    std::vector<VoxelRun> runs;              ///< Disjoint, and in the order of a file: by z, y and x.
    std::map<VoxelValue, std::string> names; ///< What the file calls its values, if it does.

    std::span<const VoxelRun> row(int y, int z) const;

    /// Empty in the background and outside the grid.
    std::optional<VoxelValue> at(const Voxel& voxel) const;

    /// The nearest foreground voxel, of the one at this position and its neighbours.
    std::optional<Voxel> voxel_near(const Vec3& position) const;

    std::int64_t voxel_count() const;
    bool operator==(const Mask&) const = default;
};

/// Puts any runs in the order of a mask and joins those that continue one another. Where two overlap, the one
/// that starts first stays whole.
std::vector<VoxelRun> tidied(std::vector<VoxelRun> runs);

/// The parts of a run that the mask does not cover, appended to `parts`.
void append_uncovered(const VoxelRun& run, const Mask& mask, std::vector<VoxelRun>& parts);

/// The voxels of `mask` that are not in `taken`.
Mask without(const Mask& mask, const Mask& taken);

struct PresentValue {
    VoxelValue value = 0;
    std::int64_t voxels = 0;
    std::string name; ///< Empty if the file gives none.
};

/// In rising order.
std::vector<PresentValue> values_in(const Mask& mask);

/// The part of the mask whose values count.
Mask selected(Mask mask, const MaskOptions& options);

} // namespace ramify
