#include "core/mask/false_loops.h"

#include "core/graph/topology.h"

#include <algorithm>
#include <numbers>
#include <queue>
#include <unordered_set>

namespace ramify {
namespace {

using Branch = CentreLines::Branch;

// A pinhole is narrower than a voxel plus this share of the radius of the tube around it.
constexpr double pinhole_radii = 0.25;

// Where two vessels touch, the line between their axes is about as long as their radii together, and narrows.
constexpr double rung_radii = 1.2;
constexpr double rung_waist = 0.85;

// In those two radii: a longer loop may be a real one, with a short vessel such as the Acom in it.
constexpr double ladder_radii = 16;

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
        std::erase_if(by_waist, [&](const auto& entry) {
            return joined.join(ends_[entry.second].source, ends_[entry.second].target);
        });
        std::ranges::reverse(by_waist);
        std::vector<int> unwanted;
        for (const auto& [waist, index] : by_waist) {
            const Branch& branch = branches_[index];
            const double across = radius(branch.points.front()) + radius(branch.points.back());
            const double pinhole =
                2 * std::numbers::pi * ((1 + pinhole_radii) * mean_radius(branch) + lines_.voxel_size);
            const bool rung = is_rung(branch, waist, across);
            if ((rung && tree) ||
                closes_loop_within(index, rung ? std::max(pinhole, ladder_radii * across) : pinhole)) {
                opened_[index] = true;
                unwanted.push_back(branch.steps[std::min(narrowest(branch), branch.steps.size() - 1)]);
            }
        }
        return unwanted;
    }

private:
    static std::vector<CentreLines::Step> ends_of(const std::vector<Branch>& branches) {
        std::vector<CentreLines::Step> ends;
        ends.reserve(branches.size());
        for (const Branch& branch : branches) {
            ends.push_back({branch.points.front(), branch.points.back()});
        }
        return ends;
    }

    double radius(int point) const { return lines_.points[point].radius; }

    double mean_radius(const Branch& branch) const {
        double sum = 0;
        for (const int point : branch.points) {
            sum += radius(point);
        }
        return sum / branch.points.size();
    }

    /// The place along the branch.
    std::size_t narrowest(const Branch& branch) const {
        return std::ranges::min_element(branch.points, {}, [&](int point) { return radius(point); }) -
               branch.points.begin();
    }

    bool is_rung(const Branch& branch, double waist, double across) const {
        const CentreLines::Point& a = lines_.points[branch.points.front()];
        const CentreLines::Point& b = lines_.points[branch.points.back()];
        const bool has_own_value = std::ranges::any_of(branch.points, [&](int point) {
            return lines_.points[point].value != a.value && lines_.points[point].value != b.value;
        });
        return !has_own_value && branch.length < rung_radii * across + lines_.voxel_size &&
               waist < rung_waist * std::min(a.radius, b.radius);
    }

    /// Dijkstra's search, which stops at `longest` and so stays local.
    bool closes_loop_within(int index, double longest) const {
        using Visit = std::pair<double, int>;
        std::priority_queue<Visit, std::vector<Visit>, std::greater<>> frontier;
        std::unordered_set<int> visited;
        for (frontier.emplace(branches_[index].length, ends_[index].source);
             !frontier.empty() && frontier.top().first < longest;) {
            const auto [length, point] = frontier.top();
            frontier.pop();
            if (point == ends_[index].target) {
                return true;
            }
            if (!visited.insert(point).second) {
                continue;
            }
            for (const int next : incidence_.at(point)) {
                if (next != index && !opened_[next]) {
                    frontier.emplace(length + branches_[next].length,
                                     ends_[next].source + ends_[next].target - point);
                }
            }
        }
        return false;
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
