#include "core/mask/solid.h"

#include "core/graph/error.h"

#include <algorithm>

namespace ramify {
namespace {

constexpr int side = 8;
constexpr int brick_cells = side * side * side;
constexpr std::array strides{1, side, side * side};
constexpr std::array block_strides{1, 3, 9};
constexpr std::size_t most_bricks = 1 << 20;
constexpr float unmeasured = 1e30F;

/// A coordinate within a brick after a step along an axis, and which brick of the block it is then in.
struct Stepped {
    int offset;
    int brick;
};

Stepped stepped(int cell, int axis, int step) {
    const int coordinate = ((cell >> (3 * axis)) & (side - 1)) + step;
    return {(coordinate & (side - 1)) * strides[axis], (coordinate >> 3) * block_strides[axis]};
}

/// Replaces each squared distance by the least of it and of any other plus the square of the way there: the
/// lower envelope of parabolas, after Felzenszwalb and Huttenlocher.
class Envelope {
public:
    void lower(std::vector<double>& squares) {
        parabolas_.clear();
        for (int at = 0; at < std::ssize(squares); ++at) {
            Parabola next{at, squares[at], -HUGE_VAL};
            for (; !parabolas_.empty(); parabolas_.pop_back()) {
                const Parabola& last = parabolas_.back();
                next.start = ((next.height - last.height) / (at - last.at) + at + last.at) / 2;
                if (next.start > last.start) {
                    break;
                }
            }
            parabolas_.push_back(next);
        }
        auto lowest = parabolas_.begin();
        for (int at = 0; at < std::ssize(squares); ++at) {
            while (lowest + 1 != parabolas_.end() && lowest[1].start < at) {
                ++lowest;
            }
            squares[at] = lowest->height + 1.0 * (at - lowest->at) * (at - lowest->at);
        }
    }

private:
    struct Parabola {
        int at;
        double height;
        double start; ///< Where it becomes the lowest.
    };

    std::vector<Parabola> parabolas_;
};

} // namespace

Solid::Solid(const Mask& mask, const std::stop_token& stop)
    : grid_(mask.grid), table_size_((mask.grid.size.array() + side - 1) / side), table_(table_size_.prod()),
      bricks_(1) {
    for (const VoxelRun& run : mask.runs) {
        for (int x = run.x / side * side; x < run.end(); x += side) {
            if (int& first = table_[table_index({x, run.y, run.z})]; first == 0) {
                first = static_cast<int>(bricks_.size()) * brick_cells;
                bricks_.push_back({Voxel(x, run.y, run.z) / side * side});
            }
        }
        if (bricks_.size() > most_bricks) {
            throw Error("the foreground spreads over more than 2^29 voxels, which is the limit; choose the "
                        "values that count");
        }
    }
    for (Brick& brick : std::span(bricks_).subspan(1)) {
        for (int i = 0; i < 27; ++i) {
            brick.around[i] = cell(brick.corner + side * block_offset(i));
        }
    }
    depth_.resize(bricks_.size() * brick_cells);
    foreground_.reserve(mask.voxel_count());
    for (const VoxelRun& run : mask.runs) {
        for (int x = run.x; x < run.end(); ++x) {
            depth_[foreground_.emplace_back(cell({x, run.y, run.z}))] = unmeasured;
        }
    }
    for (int axis = 0; axis < 3; ++axis) {
        // In a single slice, the radius is the one that can be seen.
        if (grid_.size[axis] > 1 || (axis == 0 && grid_.size.isOnes())) {
            measure_depth(axis, stop);
        }
    }
    for (const int cell : foreground_) {
        depth_[cell] = std::sqrt(depth_[cell]);
    }
}

std::size_t Solid::table_index(const Voxel& voxel) const {
    const Voxel brick = voxel / side;
    return brick.x() + table_size_.x() * (brick.y() + table_size_.y() * brick.z());
}

int Solid::cell(const Voxel& voxel) const {
    if ((voxel.array() < 0 || voxel.array() >= grid_.size.array()).any()) {
        return 0;
    }
    return table_[table_index(voxel)] + voxel.x() % side +
           side * (voxel.y() % side + side * (voxel.z() % side));
}

Voxel Solid::voxel(int cell) const {
    return bricks_[cell / brick_cells].corner +
           Voxel(cell % side, cell / side % side, cell / side / side % side);
}

int Solid::neighbour(int cell, int axis, int step) const {
    const auto [offset, brick] = stepped(cell, axis, step);
    const int others = cell & (brick_cells - 1) & ~((side - 1) * strides[axis]);
    return bricks_[cell / brick_cells].around[centre + brick] + others + offset;
}

Solid::Block Solid::block(int cell) const {
    const std::array<int, 27>& around = bricks_[cell / brick_cells].around;
    const std::array xs{stepped(cell, 0, -1), stepped(cell, 0, 0), stepped(cell, 0, 1)};
    Block cells;
    for (int row = 0; row < 9; ++row) {
        const Stepped y = stepped(cell, 1, row % 3 - 1);
        const Stepped z = stepped(cell, 2, row / 3 - 1);
        for (int i = 0; i < 3; ++i) {
            cells[3 * row + i] =
                around[centre + xs[i].brick + y.brick + z.brick] + xs[i].offset + y.offset + z.offset;
        }
    }
    return cells;
}

void Solid::measure_depth(int axis, const std::stop_token& stop) {
    const double unit = grid_.axes.col(axis).squaredNorm();
    Envelope envelope;
    std::vector<int> line;
    std::vector<double> squares;
    for (const int first : foreground_) {
        if (holds(neighbour(first, axis, -1))) {
            continue;
        }
        if (stop.stop_requested()) {
            throw Cancelled();
        }
        line.clear();
        squares.assign(1, 0);
        for (int cell = first; holds(cell); cell = neighbour(cell, axis, 1)) {
            line.push_back(cell);
            squares.push_back(std::min(depth_[cell] / unit, 1e12));
        }
        squares.push_back(0);
        envelope.lower(squares);
        for (std::size_t i = 0; i < line.size(); ++i) {
            depth_[line[i]] = static_cast<float>(squares[i + 1] * unit);
        }
    }
}

} // namespace ramify
