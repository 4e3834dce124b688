#include "core/mask/centre_lines.h"

#include "core/graph/topology.h"
#include "core/mask/thinning.h"

#include <algorithm>
#include <set>

namespace ramify {
namespace {

/// Joins the voxels that touch, by faces first, then edges, then corners. Two that already share a neighbour
/// are left apart, since the triangle would be a loop around nothing.
std::vector<CentreLines::Step> steps_between(const std::vector<int>& cells, const Solid& solid) {
    std::array<std::vector<CentreLines::Step>, 4> touching;
    for (int point = 0; point < std::ssize(cells); ++point) {
        for (const int cell : solid.block(cells[point])) {
            if (const auto found = std::ranges::lower_bound(cells, cell);
                cell > cells[point] && found != cells.end() && *found == cell) {
                touching[(solid.voxel(cell) - solid.voxel(cells[point])).squaredNorm()].push_back(
                    {point, static_cast<int>(found - cells.begin())});
            }
        }
    }
    std::vector<CentreLines::Step> steps;
    std::vector<std::vector<int>> joined(cells.size());
    for (const auto& kind : touching) {
        for (const auto& [a, b] : kind) {
            if (std::ranges::find_first_of(joined[a], joined[b]) == joined[a].end()) {
                steps.push_back({a, b});
                joined[a].push_back(b);
                joined[b].push_back(a);
            }
        }
    }
    return steps;
}

/// The deepest cell of each value that none of the cells has.
std::vector<int> missed_values(const std::vector<int>& cells, const Mask& mask, const Solid& solid) {
    std::set<VoxelValue> reached;
    for (const int cell : cells) {
        reached.insert(*mask.at(solid.voxel(cell)));
    }
    std::map<VoxelValue, int> deepest;
    for (const VoxelRun& run : mask.runs) {
        for (int x = run.x; x < run.end() && !reached.contains(run.value); ++x) {
            const int cell = solid.cell({x, run.y, run.z});
            int& best = deepest.try_emplace(run.value, cell).first->second;
            best = solid.depth(cell) > solid.depth(best) ? cell : best;
        }
    }
    std::vector<int> missed;
    missed.reserve(deepest.size());
    for (const auto& [value, cell] : deepest) {
        missed.push_back(cell);
    }
    return missed;
}

} // namespace

std::vector<CentreLines::Branch> CentreLines::branches() const {
    const Incidence incidence(static_cast<int>(points.size()), steps);
    std::vector<bool> walked(steps.size());
    const auto walk = [&](int start, int step) {
        Branch branch{{start}};
        while (!walked[step]) {
            walked[step] = true;
            const int from = branch.points.back();
            const int to = steps[step].other_end(from);
            branch.points.push_back(to);
            branch.steps.push_back(step);
            branch.length += (points[to].position - points[from].position).norm();
            step = incidence.degree(to) == 2 ? incidence.at(to)[0] + incidence.at(to)[1] - step : step;
        }
        branch.degrees = {incidence.degree(start), incidence.degree(branch.points.back())};
        return branch;
    };
    std::vector<Branch> found;
    for (const int degree : {3, 1, 2}) { // From junctions, from ends, and last the rings.
        for (int point = 0; point < std::ssize(points); ++point) {
            for (const int step : incidence.at(point)) {
                if (std::min(incidence.degree(point), 3) == degree && !walked[step]) {
                    found.push_back(walk(point, step));
                }
            }
        }
    }
    return found;
}

void CentreLines::remove(const std::vector<int>& unwanted) {
    for (const int step : unwanted) {
        steps[step].source = none;
    }
    std::erase_if(steps, [](const Step& step) { return step.source == none; });
}

CentreLines centre_lines_of(const Mask& mask, const std::stop_token& stop) {
    const Solid solid(mask, stop);
    std::vector<int> cells = thin(solid, {}, stop);
    if (const std::vector<int> missed = missed_values(cells, mask, solid); !missed.empty()) {
        cells = thin(solid, missed, stop);
    }
    CentreLines lines{.voxel_size = mask.grid.voxel_size(), .steps = steps_between(cells, solid)};
    for (const int cell : cells) {
        lines.points.push_back({solid.position(cell), solid.depth(cell), *mask.at(solid.voxel(cell))});
    }
    const Incidence incidence(static_cast<int>(cells.size()), lines.steps);
    const Vec3 half_step = mask.grid.axes.col(0) * 0.4;
    for (int point = 0; point < std::ssize(cells); ++point) {
        if (incidence.degree(point) == 0) {
            lines.steps.push_back({point, static_cast<int>(lines.points.size())});
            lines.points.push_back(lines.points[point]);
            lines.points[point].position -= half_step;
            lines.points.back().position += half_step;
        }
    }
    return lines;
}

} // namespace ramify
