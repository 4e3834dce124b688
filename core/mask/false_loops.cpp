#include "core/mask/false_loops.h"

#include "core/graph/topology.h"

#include <algorithm>
#include <queue>
#include <unordered_map>

namespace ramify {
namespace {

using Branch = CentreLines::Branch;
using Point = CentreLines::Point;

// The walls around a pinhole or a crack are nowhere farther apart than this many voxels.
constexpr double crack_voxels = 2.5;

// No longer loop is looked at, in radii plus voxels.
constexpr double longest_loop = 50;

// Where two vessels touch, the line between them narrows this much, within about a radius of each.
constexpr double touch_waist = 0.7;
constexpr double touch_radii = 1.2;

// In those two radii: a longer loop may be a real one, with a short vessel such as the Acom in it.
constexpr double ladder_radii = 16;

/// Splits the loop into its two long sides, and measures how far a wall of one gets from the other.
double widest_opening(std::vector<const Point*> loop) {
    const auto farthest_from = [&](const Point* from) {
        return std::ranges::max_element(
            loop, {}, [&](const Point* to) { return (to->position - from->position).squaredNorm(); });
    };
    std::ranges::rotate(loop, farthest_from(*farthest_from(loop[0])));
    const auto turn = farthest_from(loop[0]) - loop.begin();
    loop.push_back(loop[0]);
    const std::array sides{std::span(loop).first(turn + 1), std::span(loop).subspan(turn)};
    // The sides of a round loop curve towards each other, so its hole is measured from the middle.
    Vec3 middle = Vec3::Zero();
    for (const Point* point : loop) {
        middle += point->position / loop.size();
    }
    double widest = HUGE_VAL;
    for (const Point* point : loop) {
        widest = std::min(widest, 2 * ((point->position - middle).norm() - point->radius));
    }
    for (const int side : {0, 1}) {
        for (const Point* point : sides[side]) {
            double nearest = HUGE_VAL;
            for (const Point* other : sides[1 - side]) {
                nearest = std::min(nearest, (other->position - point->position).norm() - other->radius -
                                                point->radius);
            }
            widest = std::max(widest, nearest);
        }
    }
    return widest;
}

class Loops {
public:
    explicit Loops(const CentreLines& lines)
        : lines_(lines), branches_(lines.branches()), ends_(ends_of(branches_)),
          incidence_(static_cast<int>(lines.points.size()), ends_), opened_(branches_.size()) {}

    /// The steps to remove.
    std::vector<int> open(bool tree) {
        std::vector<std::pair<double, int>> by_waist;
        by_waist.reserve(branches_.size());
        for (int index = 0; index < std::ssize(branches_); ++index) {
            by_waist.emplace_back(radius(branches_[index].points[narrowest(branches_[index])]), index);
        }
        std::ranges::sort(by_waist, std::greater{});
        // The branches that a spanning forest of the widest leaves out are each the narrowest of a loop.
        DisjointSets joined(static_cast<int>(lines_.points.size()));
        std::vector<int> closing;
        for (const auto& [waist, index] : by_waist) {
            if (!joined.join(ends_[index].source, ends_[index].target)) {
                closing.push_back(index);
            }
        }
        std::ranges::reverse(closing);
        std::vector<int> unwanted;
        for (const int index : closing) {
            if (const Branch& branch = branches_[index]; is_false(index, tree)) {
                opened_[index] = true;
                unwanted.push_back(branch.steps[std::min(narrowest(branch), branch.steps.size() - 1)]);
            }
        }
        return unwanted;
    }

private:
    struct Loop {
        std::vector<const Point*> points; ///< In order, and none if no loop was found.
        double length = 0;
    };

    static std::vector<CentreLines::Step> ends_of(const std::vector<Branch>& branches) {
        std::vector<CentreLines::Step> ends;
        ends.reserve(branches.size());
        for (const Branch& branch : branches) {
            ends.push_back({branch.points.front(), branch.points.back()});
        }
        return ends;
    }

    double radius(int point) const { return lines_.points[point].radius; }

    /// The place along the branch.
    std::size_t narrowest(const Branch& branch) const {
        return std::ranges::min_element(branch.points, {}, [&](int point) { return radius(point); }) -
               branch.points.begin();
    }

    bool is_false(int index, bool tree) const {
        const double across = width_of_touch(branches_[index]);
        if (tree && across > 0) {
            return true;
        }
        const double wall = std::min(radius(ends_[index].source), radius(ends_[index].target));
        const Loop loop = shortest_loop(index, longest_loop * (wall + lines_.voxel_size));
        return !loop.points.empty() && (loop.length < ladder_radii * across ||
                                        widest_opening(loop.points) < crack_voxels * lines_.voxel_size);
    }

    /// If the branch's narrowest point is where two vessels touch, their radii together; else 0.
    double width_of_touch(const Branch& branch) const {
        const std::size_t neck = narrowest(branch);
        const Point& waist = lines_.points[branch.points[neck]];
        std::array<double, 2> widest{};
        for (std::size_t i = 0; i < branch.points.size(); ++i) {
            const Point& point = lines_.points[branch.points[i]];
            if (point.value != lines_.points[branch.points.front()].value &&
                point.value != lines_.points[branch.points.back()].value) {
                return 0; // Someone has labelled it as a vessel of its own.
            }
            if ((point.position - waist.position).norm() < touch_radii * point.radius + lines_.voxel_size) {
                widest[i < neck ? 0 : 1] = std::max(widest[i < neck ? 0 : 1], point.radius);
            }
        }
        return waist.radius < touch_waist * std::min(widest[0], widest[1]) ? widest[0] + widest[1] : 0;
    }

    /// Dijkstra's search, which stops at `longest` and so stays local.
    Loop shortest_loop(int index, double longest) const {
        using Visit =
            std::tuple<double, int, int>; // The way so far, the point, and the branch that led there.
        std::priority_queue<Visit, std::vector<Visit>, std::greater<>> frontier;
        std::unordered_map<int, int> came_by;
        for (frontier.emplace(branches_[index].length, ends_[index].source, index);
             !frontier.empty() && std::get<0>(frontier.top()) < longest;) {
            const auto [length, point, branch] = frontier.top();
            frontier.pop();
            if (!came_by.try_emplace(point, branch).second) {
                continue;
            }
            if (point == ends_[index].target) {
                return {way_back(point, came_by), length};
            }
            for (const int next : incidence_.at(point)) {
                if (next != index && !opened_[next]) {
                    frontier.emplace(length + branches_[next].length, ends_[next].other_end(point), next);
                }
            }
        }
        return {};
    }

    std::vector<const Point*> way_back(int start, const std::unordered_map<int, int>& came_by) const {
        std::vector<const Point*> way;
        int at = start;
        do {
            const int index = came_by.at(at);
            const std::vector<int>& points = branches_[index].points;
            for (std::size_t i = 1; i < points.size(); ++i) {
                way.push_back(&lines_.points[points[points[0] == at ? i : points.size() - 1 - i]]);
            }
            at = ends_[index].other_end(at);
        } while (at != start);
        return way;
    }

    const CentreLines& lines_;
    std::vector<Branch> branches_;
    std::vector<CentreLines::Step> ends_;
    Incidence incidence_;
    std::vector<bool> opened_;
};

} // namespace

bool open_false_loops(CentreLines& lines, bool tree) {
    const std::vector<int> unwanted = Loops(lines).open(tree);
    lines.remove(unwanted);
    return !unwanted.empty();
}

} // namespace ramify
