#include "core/mask/pruning.h"

#include <algorithm>
#include <set>

namespace ramify {
namespace {

using Branch = CentreLines::Branch;

// A branch reaches beyond its parent's wall by this much of the parent's radius, and by this many voxels.
constexpr double least_reach_radii = 0.5;
constexpr double least_reach_voxels = 2;

constexpr double junction_voxels = 2;

/// Under 1 for a spur.
double prominence(const CentreLines& lines, const Branch& twig) {
    const CentreLines::Point& root = lines.points[twig.points.front()];
    const CentreLines::Point& tip = lines.points[twig.points.back()];
    double farthest = 0;
    for (const int point : twig.points) {
        farthest = std::max(farthest, (lines.points[point].position - root.position).norm());
    }
    return (farthest + tip.radius - root.radius) /
           (least_reach_radii * root.radius + least_reach_voxels * lines.voxel_size);
}

/// Counts the points of each value, each as many times as a branch has it beyond its first.
void count_values(const CentreLines& lines, const Branch& branch, int sign,
                  std::map<VoxelValue, int>& counts) {
    for (const int point : std::span(branch.points).subspan(1)) {
        counts[lines.points[point].value] += sign;
    }
}

} // namespace

void prune_spurs(CentreLines& lines, double strength) {
    for (bool pruned = strength > 0; pruned;) {
        const std::vector<Branch> branches = lines.branches();
        std::map<VoxelValue, int> counts;
        std::vector<std::pair<double, const Branch*>> spurs;
        for (const Branch& branch : branches) {
            count_values(lines, branch, 1, counts);
            if (branch.is_twig() && prominence(lines, branch) < strength) {
                spurs.emplace_back(prominence(lines, branch), &branch);
            }
        }
        std::ranges::sort(spurs);
        // One spur a junction in each round: of two at a fork, the longer is then the end of their parent.
        std::set<int> junctions;
        std::vector<int> unwanted;
        for (const auto& [rank, spur] : spurs) {
            count_values(lines, *spur, -1, counts);
            if (counts[lines.points[spur->points.back()].value] > 0 &&
                junctions.insert(spur->points[0]).second) {
                unwanted.insert(unwanted.end(), spur->steps.begin(), spur->steps.end());
            } else {
                count_values(lines, *spur, 1, counts);
            }
        }
        lines.remove(unwanted);
        pruned = !unwanted.empty();
    }
}

void merge_junctions(CentreLines& lines) {
    std::vector<Branch> branches = lines.branches();
    std::ranges::stable_sort(branches, {}, &Branch::length);
    std::vector<int> merged_into(lines.points.size(), none);
    std::vector<int> unwanted;
    for (const Branch& branch : branches) {
        const int a = branch.points.front();
        const int b = branch.points.back();
        const auto like_an_end = [&](int point) {
            return lines.points[point].value == lines.points[a].value ||
                   lines.points[point].value == lines.points[b].value;
        };
        if (branch.length < junction_voxels * lines.voxel_size && branch.degrees[1] > 2 && a != b &&
            merged_into[a] == none && merged_into[b] == none &&
            std::ranges::all_of(branch.points, like_an_end)) {
            merged_into[a] = a;
            merged_into[b] = a;
            lines.points[a].position = (lines.points[a].position + lines.points[b].position) / 2;
            unwanted.insert(unwanted.end(), branch.steps.begin(), branch.steps.end());
        }
    }
    lines.remove(unwanted);
    for (CentreLines::Step& step : lines.steps) {
        for (int* end : {&step.source, &step.target}) {
            *end = merged_into[*end] == none ? *end : merged_into[*end];
        }
    }
}

} // namespace ramify
