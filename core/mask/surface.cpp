#include "core/mask/surface.h"

#include "core/graph/error.h"

#include <Eigen/Geometry>

#include <unordered_map>

namespace ramify {
namespace {

constexpr int smoothing_rounds = 10;

// Taubin's pair of steps: the second undoes the shrinking that the first causes.
constexpr float shrink = 0.6F;
constexpr float swell = -0.63F;

/// The sides of a run's voxels that face the background in one direction.
struct Wall {
    VoxelRun run;
    int axis = 0;
    bool upper = false;
};

/// The foreground on a grid whose voxels are about `side` mm wide, where they were narrower.
Mask coarsened(const Mask& mask, double side) {
    const Vec3 merged = (side / mask.grid.spacing().array()).max(1);
    const auto index = [&](int fine, int axis) { return static_cast<int>((fine + 0.5) / merged[axis]); };
    Mask coarse{.grid = mask.grid};
    coarse.grid.origin = mask.grid.position((merged.array() - 1) / 2);
    coarse.grid.axes *= merged.asDiagonal();
    for (const VoxelRun& run : mask.runs) {
        const int x = index(run.x, 0);
        coarse.runs.push_back({x, index(run.y, 1), index(run.z, 2), index(run.end() - 1, 0) - x + 1, 1});
    }
    coarse.runs = tidied(std::move(coarse.runs));
    return coarse;
}

/// Returns how many voxel sides the walls hold.
std::int64_t find_walls(const Mask& mask, std::vector<Wall>& walls) {
    walls.clear();
    std::int64_t sides = 0;
    std::vector<VoxelRun> bare;
    for (const VoxelRun& run : mask.runs) {
        walls.push_back({{run.x, run.y, run.z, 1}, 0, false});
        walls.push_back({{run.end() - 1, run.y, run.z, 1}, 0, true});
        sides += 2;
        for (const auto& [dy, dz] : {std::pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            bare.clear();
            append_uncovered({run.x, run.y + dy, run.z + dz, run.length}, mask, bare);
            for (const VoxelRun& part : bare) {
                walls.push_back({{part.x, run.y, run.z, part.length}, dy != 0 ? 1 : 2, dy + dz > 0});
                sides += part.length;
            }
        }
    }
    return sides;
}

Surface mesh_of(const std::vector<Wall>& walls, const Grid& grid) {
    Surface surface;
    std::unordered_map<std::int64_t, std::uint32_t> known;
    const auto point = [&](const Voxel& corner) {
        const std::int64_t key =
            (std::int64_t{corner.z()} << 40) + (std::int64_t{corner.y()} << 20) + corner.x();
        const auto [entry, is_new] = known.try_emplace(key, surface.points.size());
        if (is_new) {
            surface.points.emplace_back(grid.position(corner.cast<double>().array() - 0.5).cast<float>());
        }
        return entry->second;
    };
    const bool mirrored = grid.axes.determinant() < 0;
    for (const auto& [run, axis, upper] : walls) {
        const int turn = upper == mirrored ? 2 : 1;
        const Voxel u = Voxel::Unit((axis + turn) % 3);
        const Voxel v = Voxel::Unit((axis + 3 - turn) % 3);
        for (int x = run.x; x < run.end(); ++x) {
            const Voxel corner = Voxel(x, run.y, run.z) + (upper ? 1 : 0) * Voxel::Unit(axis);
            const std::array quad{point(corner), point(corner + u), point(corner + u + v), point(corner + v)};
            surface.triangles.push_back({quad[0], quad[1], quad[2]});
            surface.triangles.push_back({quad[0], quad[2], quad[3]});
        }
    }
    return surface;
}

void relax(Surface& surface, float step) {
    std::vector<Eigen::Vector4f> pulls(surface.points.size(), Eigen::Vector4f::Zero());
    for (std::size_t t = 0; t < surface.triangles.size(); t += 2) {
        const auto& [a, b, c] = surface.triangles[t];
        const std::array quad{a, b, c, surface.triangles[t + 1][2]};
        for (int i = 0; i < 4; ++i) {
            pulls[quad[i]] += surface.points[quad[(i + 1) % 4]].homogeneous();
        }
    }
    for (std::size_t p = 0; p < pulls.size(); ++p) {
        surface.points[p] += step * (pulls[p].hnormalized() - surface.points[p]);
    }
}

void add_normals(Surface& surface) {
    surface.normals.assign(surface.points.size(), Eigen::Vector3f::Zero());
    for (const auto& triangle : surface.triangles) {
        const Eigen::Vector3f& first = surface.points[triangle[0]];
        const Eigen::Vector3f area =
            (surface.points[triangle[1]] - first).cross(surface.points[triangle[2]] - first);
        for (const std::uint32_t point : triangle) {
            surface.normals[point] += area;
        }
    }
    for (Eigen::Vector3f& normal : surface.normals) {
        normal = normal.squaredNorm() > 0 ? normal.normalized() : Eigen::Vector3f::UnitZ();
    }
}

} // namespace

Surface surface_of(const Mask& mask, int most_triangles, const std::stop_token& stop) {
    constexpr int box = 12; // No surface has fewer triangles.
    std::vector<Wall> walls;
    for (double side = mask.grid.spacing().minCoeff();;) {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
        const Mask coarse = coarsened(mask, side);
        const double excess = 2.0 * find_walls(coarse, walls) / std::max(most_triangles, box);
        if (excess > 1) {
            side *= std::max(1.1, std::sqrt(excess));
            continue;
        }
        Surface surface = mesh_of(walls, coarse.grid);
        for (int round = 0; round < smoothing_rounds; ++round) {
            relax(surface, shrink);
            relax(surface, swell);
        }
        add_normals(surface);
        return surface;
    }
}

} // namespace ramify
