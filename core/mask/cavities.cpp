#include "core/mask/cavities.h"

#include "core/graph/topology.h"

#include <algorithm>

namespace ramify {

void fill_cavities(Mask& mask) {
    // Each gap between two runs of a row is known by the run after it. All other background is outside.
    const int outside = static_cast<int>(mask.runs.size());
    DisjointSets gaps(outside + 1);
    std::vector<std::pair<int, VoxelRun>> fillings;
    for (int index = 1; index < outside; ++index) {
        const VoxelRun& before = mask.runs[index - 1];
        const VoxelRun& after = mask.runs[index];
        if (before.z != after.z || before.y != after.y || before.end() == after.x) {
            continue;
        }
        fillings.emplace_back(index,
                              VoxelRun{before.end(), after.y, after.z, after.x - before.end(), before.value});
        for (const auto& [dy, dz] : {std::pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            const std::span<const VoxelRun> row = mask.row(after.y + dy, after.z + dz);
            if (row.empty() || before.end() < row.front().x || after.x > row.back().end()) {
                gaps.join(index, outside);
            }
            auto next = std::ranges::upper_bound(row, before.end(), {}, &VoxelRun::x);
            for (; next != row.end() && (next == row.begin() || next[-1].end() < after.x); ++next) {
                if (next != row.begin() && next[-1].end() < next->x) {
                    gaps.join(index, static_cast<int>(&*next - mask.runs.data()));
                }
            }
        }
    }
    for (const auto& [gap, filling] : fillings) {
        if (gaps.find(gap) != gaps.find(outside)) {
            mask.runs.push_back(filling);
        }
    }
    if (std::ssize(mask.runs) > outside) {
        mask.runs = tidied(std::move(mask.runs));
    }
}

} // namespace ramify
