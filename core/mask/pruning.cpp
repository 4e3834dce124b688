#include "core/mask/pruning.h"

#include "core/graph/topology.h"

#include <algorithm>
#include <set>

namespace ramify {
namespace {

using Branch = CentreLines::Branch;
using Point = CentreLines::Point;

// A branch reaches beyond its parent's wall by this much of the parent's radius, and by this many voxels.
constexpr double least_reach_radii = 1.25;
constexpr double least_reach_voxels = 1;

// No vessel narrows this fast: a line that does is crossing the end of one, towards its rim.
constexpr double steepest_taper = 0.3;

constexpr double junction_voxels = 2;

/// Under 1 for a spur. A spur may run along its parent, so all of the parent that is near counts.
double prominence(const CentreLines& lines, const Incidence& incidence, const Branch& twig) {
    const Point& root = lines.points[twig.points.front()];
    const auto distance = [&](const Point& from, int to) {
        return (lines.points[to].position - from.position).norm();
    };
    const int tip = std::ranges::max(twig.points, {}, [&](int point) { return distance(root, point); });
    double least = HUGE_VAL;
    std::set<int> seen{twig.points[0], twig.points[1]};
    for (std::vector<int> ahead{twig.points[0]}; !ahead.empty();) {
        const int point = ahead.back();
        ahead.pop_back();
        const Point& parent = lines.points[point];
        least =
            std::min(least, (distance(parent, tip) + lines.points[tip].radius - parent.radius) /
                                (least_reach_radii * parent.radius + least_reach_voxels * lines.voxel_size));
        for (const int step : incidence.at(point)) {
            const int next = lines.steps[step].other_end(point);
            if (3 * lines.points[next].radius > 2 * root.radius && distance(root, next) < 3 * root.radius &&
                seen.insert(next).second) {
                ahead.push_back(next);
            }
        }
    }
    return least;
}

/// How many points of each value the branches have, so that the last of a value can be spared.
class Census {
public:
    Census(const CentreLines& lines, const std::vector<Branch>& branches) : lines_(lines) {
        for (const Branch& branch : branches) {
            count(std::span(branch.points).subspan(branch.degrees[0] == 1 ? 0 : 1), 1);
        }
    }

    /// Takes the points off the count, unless they hold the last of a value.
    bool give_up(std::span<const int> points) {
        count(points, -1);
        if (std::ranges::all_of(points, [&](int point) { return counts_[lines_.points[point].value] > 0; })) {
            return true;
        }
        count(points, 1);
        return false;
    }

private:
    void count(std::span<const int> points, int sign) {
        for (const int point : points) {
            counts_[lines_.points[point].value] += sign;
        }
    }

    const CentreLines& lines_;
    std::map<VoxelValue, int> counts_;
};

/// How many of the points, which start at a tip, lie in the cap of their vessel.
int points_in_cap(const CentreLines& lines, const std::vector<int>& points, int most) {
    int centre = 0;
    double best = -HUGE_VAL;
    for (int i = 0; i <= most; ++i) {
        const Point& point = lines.points[points[i]];
        const double score =
            point.radius - steepest_taper * (point.position - lines.points[points[0]].position).norm();
        if (score > best) {
            best = score;
            centre = i;
        }
    }
    return centre;
}

} // namespace

void prune_spurs(CentreLines& lines, double strength) {
    for (bool pruned = strength > 0; pruned;) {
        const std::vector<Branch> branches = lines.branches();
        const Incidence incidence(static_cast<int>(lines.points.size()), lines.steps);
        std::vector<std::pair<double, const Branch*>> spurs;
        for (const Branch& branch : branches) {
            if (const double rank = branch.is_twig() ? prominence(lines, incidence, branch) : HUGE_VAL;
                rank < strength) {
                spurs.emplace_back(rank, &branch);
            }
        }
        std::ranges::sort(spurs);
        // One spur a junction in each round: of two at a fork, the longer is then the end of their parent.
        Census census(lines, branches);
        std::set<int> junctions;
        std::vector<int> unwanted;
        for (const auto& [rank, spur] : spurs) {
            if (!junctions.contains(spur->points[0]) && census.give_up(std::span(spur->points).subspan(1))) {
                junctions.insert(spur->points[0]);
                unwanted.insert(unwanted.end(), spur->steps.begin(), spur->steps.end());
            }
        }
        lines.remove(unwanted);
        pruned = !unwanted.empty();
    }
}

void trim_tips(CentreLines& lines) {
    std::vector<Branch> branches = lines.branches();
    Census census(lines, branches);
    std::vector<int> unwanted;
    for (Branch& branch : branches) {
        int spare = static_cast<int>(branch.steps.size()) - 1;
        for (const int degree : branch.degrees) {
            // Next to a junction the radius is the parent's.
            const int most = branch.is_twig() ? spare / 2 : spare;
            if (const int cap = degree == 1 ? points_in_cap(lines, branch.points, most) : 0;
                census.give_up(std::span(branch.points).first(cap))) {
                unwanted.insert(unwanted.end(), branch.steps.begin(), branch.steps.begin() + cap);
                spare -= cap;
            }
            std::ranges::reverse(branch.points);
            std::ranges::reverse(branch.steps);
        }
    }
    lines.remove(unwanted);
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
