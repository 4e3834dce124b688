#include "core/mask/label_pieces.h"

#include <Eigen/Geometry>

#include <algorithm>

namespace ramify {
namespace {

struct Pair {
    int source;
    int target;
};

/// Pairs of runs that have one value and touch, if only by a corner.
std::vector<Pair> touching_runs(const Mask& mask) {
    std::vector<Pair> pairs;
    for (const VoxelRun& run : mask.runs) {
        for (const auto& [dy, dz] : {std::pair{1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
            const std::span<const VoxelRun> row = mask.row(run.y + dy, run.z + dz);
            for (auto other = std::ranges::lower_bound(row, run.x, {}, &VoxelRun::end);
                 other != row.end() && other->x <= run.end(); ++other) {
                if (other->value == run.value) {
                    pairs.push_back({static_cast<int>(&run - mask.runs.data()),
                                     static_cast<int>(&*other - mask.runs.data())});
                }
            }
        }
    }
    return pairs;
}

void crop(Mask& mask) {
    Eigen::AlignedBox3i box;
    for (const VoxelRun& run : mask.runs) {
        box.extend(Voxel(run.x, run.y, run.z)).extend(Voxel(run.end() - 1, run.y, run.z));
    }
    for (VoxelRun& run : mask.runs) {
        run = {run.x - box.min().x(), run.y - box.min().y(), run.z - box.min().z(), run.length, run.value};
    }
    mask.grid.origin = mask.grid.position(box.min().cast<double>());
    mask.grid.size = (box.sizes().array() + 2).min(mask.grid.size.array());
}

/// `cells` is sorted.
Components patches_of(const std::vector<int>& cells, const Solid& solid) {
    std::vector<Pair> pairs;
    for (int index = 0; index < std::ssize(cells); ++index) {
        for (const int cell : solid.block(cells[index])) {
            if (const auto found = std::lower_bound(cells.begin() + index + 1, cells.end(), cell);
                found != cells.end() && *found == cell) {
                pairs.push_back({index, static_cast<int>(found - cells.begin())});
            }
        }
    }
    return {static_cast<int>(cells.size()), pairs};
}

} // namespace

Components pieces_of_runs(const Mask& mask) {
    return {static_cast<int>(mask.runs.size()), touching_runs(mask)};
}

LabelPieces::LabelPieces(const Mask& mask, const Solid& solid) : of_cell(solid.cell_count(), none) {
    const Components pieces = pieces_of_runs(mask);
    masks.assign(pieces.count(), {.grid = mask.grid});
    auto next_cell = solid.foreground().begin();
    for (std::size_t index = 0; index < mask.runs.size(); ++index) {
        masks[pieces.of_node[index]].runs.push_back(mask.runs[index]);
        for (int i = 0; i < mask.runs[index].length; ++i) {
            of_cell[*next_cell++] = pieces.of_node[index];
        }
    }
    std::ranges::for_each(masks, crop);

    std::map<std::pair<int, int>, std::vector<int>> touching;
    for (const int cell : solid.foreground()) {
        for (const int neighbour : solid.block(cell)) {
            if (of_cell[neighbour] != none && of_cell[neighbour] != of_cell[cell]) {
                std::vector<int>& cells = touching[std::minmax(of_cell[cell], of_cell[neighbour])];
                if (cells.empty() || cells.back() != cell) {
                    cells.push_back(cell);
                }
            }
        }
    }
    for (auto& [pair, cells] : touching) {
        std::ranges::sort(cells);
        const Components patches = patches_of(cells, solid);
        const std::size_t first = contacts.size();
        contacts.resize(first + patches.count(), {{pair.first, pair.second}});
        for (std::size_t index = 0; index < cells.size(); ++index) {
            contacts[first + patches.of_node[index]].cells.push_back(cells[index]);
        }
    }
}

} // namespace ramify
