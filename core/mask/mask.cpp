#include "core/mask/mask.h"

#include "core/graph/error.h"

#include <Eigen/LU>

#include <algorithm>
#include <tuple>

namespace ramify {

double Grid::voxel_size() const {
    return std::cbrt(spacing().prod());
}

double millimetres_in(std::string_view unit) {
    static const std::map<std::string_view, double> known{
        {"m", 1e3},   {"cm", 10},       {"um", 1e-3},      {"µm", 1e-3},         {"μm", 1e-3},
        {"nm", 1e-6}, {"micron", 1e-3}, {"microns", 1e-3}, {"micrometer", 1e-3}, {"micrometre", 1e-3}};
    const auto found = known.find(unit);
    return found == known.end() ? 1 : found->second;
}

Voxel checked_size(const Vec3& sides) {
    if (!(sides.array() >= 1).all()) {
        throw Error("the volume has a side of no voxels");
    }
    if (sides.prod() > most_voxels) {
        throw Error("the volume has more than 2^31 voxels, which is the limit");
    }
    if (sides.maxCoeff() > longest_side) {
        throw Error("the volume has a side of more than " + std::to_string(longest_side) +
                    " voxels, which is the limit");
    }
    return sides.cast<int>();
}

std::span<const VoxelRun> Mask::row(int y, int z) const {
    return std::ranges::equal_range(runs, std::pair{z, y}, {},
                                    [](const VoxelRun& run) { return std::pair{run.z, run.y}; });
}

std::optional<VoxelValue> Mask::at(const Voxel& voxel) const {
    const auto candidates = row(voxel.y(), voxel.z());
    const auto run = std::ranges::upper_bound(candidates, voxel.x(), {}, &VoxelRun::end);
    return run != candidates.end() && run->x <= voxel.x() ? std::optional(run->value) : std::nullopt;
}

std::optional<Voxel> Mask::voxel_near(const Vec3& position) const {
    const Vec3 exact =
        (grid.axes.inverse() * (position - grid.origin)).cwiseMax(-2).cwiseMin(longest_side + 2);
    const auto distance = [&](const Voxel& voxel) { return (voxel.cast<double>() - exact).norm(); };
    std::optional<Voxel> nearest;
    for (int i = 0; i < 27; ++i) {
        const Voxel voxel = Voxel(exact.array().round().cast<int>()) + block_offset(i);
        if (at(voxel) && (!nearest || distance(voxel) < distance(*nearest))) {
            nearest = voxel;
        }
    }
    return nearest;
}

std::int64_t Mask::voxel_count() const {
    std::int64_t count = 0;
    for (const VoxelRun& run : runs) {
        count += run.length;
    }
    return count;
}

std::vector<VoxelRun> tidied(std::vector<VoxelRun> runs) {
    std::ranges::stable_sort(runs, {}, [](const VoxelRun& run) { return std::tuple{run.z, run.y, run.x}; });
    std::size_t kept = 0;
    for (VoxelRun run : runs) {
        if (VoxelRun& last = runs[kept > 0 ? kept - 1 : 0];
            kept > 0 && last.z == run.z && last.y == run.y && last.end() >= run.x) {
            run.length = std::max(0, run.end() - last.end());
            run.x = last.end();
            if (last.value == run.value) {
                last.length += run.length;
                continue;
            }
        }
        if (run.length > 0) {
            runs[kept++] = run;
        }
    }
    runs.resize(kept);
    return runs;
}

void append_uncovered(const VoxelRun& run, const Mask& mask, std::vector<VoxelRun>& parts) {
    const auto row = mask.row(run.y, run.z);
    int x = run.x;
    for (auto cover = std::ranges::upper_bound(row, x, {}, &VoxelRun::end);
         cover != row.end() && cover->x < run.end(); ++cover) {
        if (cover->x > x) {
            parts.push_back({x, run.y, run.z, cover->x - x, run.value});
        }
        x = cover->end();
    }
    if (x < run.end()) {
        parts.push_back({x, run.y, run.z, run.end() - x, run.value});
    }
}

Mask without(const Mask& mask, const Mask& taken) {
    Mask left{.grid = mask.grid, .names = mask.names};
    for (const VoxelRun& run : mask.runs) {
        append_uncovered(run, taken, left.runs);
    }
    return left;
}

std::vector<PresentValue> values_in(const Mask& mask) {
    std::map<VoxelValue, std::int64_t> counts;
    for (const VoxelRun& run : mask.runs) {
        counts[run.value] += run.length;
    }
    std::vector<PresentValue> present;
    for (const auto& [value, voxels] : counts) {
        const auto name = mask.names.find(value);
        present.push_back({value, voxels, name == mask.names.end() ? "" : name->second});
    }
    return present;
}

Mask selected(Mask mask, const MaskOptions& options) {
    std::erase_if(mask.runs, [&](const VoxelRun& run) { return !options.counts(run.value); });
    return mask;
}

} // namespace ramify
