#include "core/mask/thinning.h"

#include "core/graph/error.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace ramify {
namespace {

using Bits = BlockBits;

constexpr Bits bits_where(const auto& holds) {
    Bits bits = 0;
    for (int i = 0; i < 27; ++i) {
        bits |= holds(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1) ? 1U << i : 0;
    }
    return bits;
}

constexpr Bits all = (1U << 27) - 1;
constexpr Bits middle = 1U << Solid::centre;
constexpr Bits faces = bits_where([](int x, int y, int z) { return x * x + y * y + z * z == 1; });
constexpr Bits corners = bits_where([](int x, int y, int z) { return x * y * z != 0; });
constexpr Bits low_x = bits_where([](int x, int /*y*/, int /*z*/) { return x < 0; });
constexpr Bits low_y = bits_where([](int /*x*/, int y, int /*z*/) { return y < 0; });

constexpr Bits along_x(Bits bits) {
    return bits | (bits & ~low_x) >> 1 | (bits << 1 & ~low_x);
}

constexpr Bits along_y(Bits bits) {
    return bits | (bits & ~low_y) >> 3 | (bits << 3 & ~low_y);
}

constexpr Bits along_z(Bits bits) {
    return bits | bits >> 9 | bits << 9;
}

/// What the lowest bit of `seeds` reaches within `region`.
Bits flood(Bits seeds, Bits region, const auto& grow) {
    Bits reached = seeds & -seeds;
    for (Bits before = 0; reached != before;) {
        before = reached;
        reached = grow(reached) & region;
    }
    return reached;
}

class Thinning {
public:
    Thinning(const Solid& solid, const std::stop_token& stop)
        : solid_(solid), stop_(stop), state_(solid.cell_count()) {}

    std::vector<int> run(const std::vector<int>& anchors) && {
        // Peeling by depth, and not by layers of voxels, keeps the lines central in thick slices too.
        const double level_step = solid_.grid().spacing().minCoeff();
        std::vector<std::vector<int>> levels;
        for (const int cell : solid_.foreground()) {
            const auto level = static_cast<std::size_t>(solid_.depth(cell) / level_step + 0.25);
            levels.resize(std::max(levels.size(), level + 1));
            levels[level].push_back(cell);
            state_[cell] = buried;
        }
        for (const int cell : anchors) {
            state_[cell] = anchored;
        }
        for (std::vector<int>& level : levels) {
            for (waiting_ = std::move(level); !waiting_.empty();) {
                sweep();
            }
        }
        for (waiting_ = left(); !waiting_.empty();) {
            std::ranges::for_each(take_waiting(), [&](int cell) { remove_if_spare(cell); });
        }
        std::vector<int> cells = left();
        std::ranges::sort(cells);
        return cells;
    }

private:
    enum State : std::uint8_t { gone, buried, exposed, waiting, anchored };

    std::vector<int> left() const {
        std::vector<int> cells;
        std::ranges::copy_if(solid_.foreground(), std::back_inserter(cells),
                             [&](int cell) { return state_[cell] != gone; });
        return cells;
    }

    std::vector<int> take_waiting() {
        std::vector<int> cells = std::exchange(waiting_, {});
        std::erase_if(cells, [&](int cell) { return state_[cell] == gone || state_[cell] == anchored; });
        for (const int cell : cells) {
            state_[cell] = exposed;
        }
        return cells;
    }

    Bits neighbours_in(const Solid::Block& block) const {
        Bits bits = 0;
        for (int i = 0; i < 27; ++i) {
            bits |= static_cast<Bits>(state_[block[i]] != gone) << i;
        }
        return bits & ~middle;
    }

    /// Takes one layer from each side in turn. A voxel goes only if another stays behind it, or else a ribbon
    /// would unravel from its end.
    void sweep() {
        const std::vector<int> cells = take_waiting();
        std::vector<int> layer;
        for (int side = 0; side < 6; ++side) {
            const int axis = 2 - side / 2;
            const int step = side % 2 == 0 ? 1 : -1;
            layer.clear();
            for (const int cell : cells) {
                if (state_[cell] != gone && state_[solid_.neighbour(cell, axis, step)] == gone &&
                    state_[solid_.neighbour(cell, axis, -step)] != gone &&
                    is_spare(neighbours_in(solid_.block(cell)))) {
                    layer.push_back(cell);
                }
            }
            std::ranges::for_each(layer, [&](int cell) { remove_if_spare(cell); });
            if (stop_.stop_requested()) {
                throw Cancelled();
            }
        }
    }

    void remove_if_spare(int cell) {
        const Solid::Block block = solid_.block(cell);
        if (!is_spare(neighbours_in(block))) {
            return;
        }
        state_[cell] = gone;
        for (const int neighbour : block) {
            if (state_[neighbour] == exposed) {
                state_[neighbour] = waiting;
                waiting_.push_back(neighbour);
            }
        }
    }

    const Solid& solid_;
    const std::stop_token& stop_;
    std::vector<State> state_;
    std::vector<int> waiting_; ///< Cells whose neighbours have changed since they were last looked at.
};

} // namespace

bool is_spare(BlockBits neighbours) {
    const Bits open = ~neighbours & faces;
    if (open == 0 || std::popcount(neighbours) < 2) {
        return false;
    }
    const auto by_corners = [](Bits bits) { return along_z(along_y(along_x(bits) & all) & all); };
    const auto by_faces = [](Bits bits) { return along_x(bits) | along_y(bits) | along_z(bits); };
    return flood(neighbours, neighbours, by_corners) == neighbours &&
           (flood(open, ~neighbours & all & ~corners & ~middle, by_faces) & open) == open;
}

std::vector<int> thin(const Solid& solid, const std::vector<int>& anchors, const std::stop_token& stop) {
    return Thinning(solid, stop).run(anchors);
}

} // namespace ramify
