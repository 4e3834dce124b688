#pragma once

#include "core/mask/mask.h"

#include <array>
#include <stop_token>

namespace ramify {

/// A mask laid out for work on neighbouring voxels. Only the bricks of 8 x 8 x 8 voxels that hold foreground
/// exist. A *cell* is the index of a voxel in them; every voxel has one, and most share a brick of
/// background.
class Solid {
public:
    /// The cells of a 3 x 3 x 3 block: the one at offset (x, y, z) is at centre + x + 3y + 9z.
    using Block = std::array<int, 27>;
    static constexpr int centre = 13;

    /// Throws Error if the foreground is too large, and Cancelled.
    Solid(const Mask& mask, const std::stop_token& stop);

    const Grid& grid() const { return grid_; }
    int cell_count() const { return static_cast<int>(depth_.size()); }
    const std::vector<int>& foreground() const { return foreground_; }
    bool holds(int cell) const { return depth_[cell] > 0; }

    /// The distance in mm to the centre of the nearest background voxel.
    float depth(int cell) const { return depth_[cell]; }

    int cell(const Voxel& voxel) const;

    /// The rest are for foreground cells.
    Voxel voxel(int cell) const;
    Vec3 position(int cell) const { return grid_.position(voxel(cell).cast<double>()); }
    int neighbour(int cell, int axis, int step) const;
    Block block(int cell) const;

private:
    struct Brick {
        Voxel corner;
        std::array<int, 27> around{}; ///< The first cell of each brick of its block.
    };

    std::size_t table_index(const Voxel& voxel) const;
    void measure_depth(int axis, const std::stop_token& stop);

    Grid grid_;
    Voxel table_size_;
    std::vector<int> table_; ///< The first cell of each brick of the grid.
    std::vector<Brick> bricks_;
    std::vector<int> foreground_;
    std::vector<float> depth_;
};

} // namespace ramify
