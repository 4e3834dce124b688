#include "core/mask/stretches.h"

#include <algorithm>

namespace ramify {
namespace {

using Branch = CentreLines::Branch;

// A parent's value reaches this far into its child, in the parent's radii, plus two voxels.
constexpr double snap_radii = 2.5;
constexpr double flicker_voxels = 3;

/// The steps of a branch from `first` up to `last`.
struct Span {
    int first = 0;
    int last = 0;
    VoxelValue value = 0;
    double length = 0;
    double radius = 0; ///< The largest.
};

class Cutter {
public:
    explicit Cutter(const CentreLines& lines) : lines_(lines), branches_(lines.branches()) {
        for (const Branch& branch : branches_) {
            for (const Span& span : spans_.emplace_back(spans_of(branch))) {
                ++spans_of_value_[span.value];
            }
        }
    }

    std::vector<Stretch> cut() && {
        std::vector<Stretch> stretches;
        for (std::size_t b = 0; b < branches_.size(); ++b) {
            const std::vector<int>& points = branches_[b].points;
            while (absorb_one(branches_[b], spans_[b])) {
            }
            for (const Span& span : spans_[b]) {
                stretches.push_back(
                    {{points.begin() + span.first, points.begin() + span.last + 1}, span.value});
            }
        }
        return stretches;
    }

private:
    /// A step has the value of its point that is nearer to the middle, or else to the tip.
    std::vector<Span> spans_of(const Branch& branch) const {
        const int steps = static_cast<int>(branch.steps.size());
        std::vector<Span> spans;
        for (int step = 0; step < steps; ++step) {
            const CentreLines::Point& from = lines_.points[branch.points[step]];
            const CentreLines::Point& to = lines_.points[branch.points[step + 1]];
            const VoxelValue value = branch.degrees[1] == 1 || 2 * step < steps ? to.value : from.value;
            if (spans.empty() || spans.back().value != value) {
                spans.push_back({step, step, value});
            }
            ++spans.back().last;
            spans.back().radius = std::max({spans.back().radius, from.radius, to.radius});
            spans.back().length += (to.position - from.position).norm();
        }
        return spans;
    }

    /// How long a span must be to stand.
    double least_length(const Branch& branch, const Span& span) const {
        double least = flicker_voxels * lines_.voxel_size;
        const bool first = span.first == 0 && branch.degrees[0] > 2;
        const bool last = span.last == std::ssize(branch.steps) && branch.degrees[1] > 2;
        if (first || last) {

            least = std::max(least, snap_radii * span.radius + 2 * lines_.voxel_size);
        }
        return least;
    }

    /// Gives the span that falls shortest to its longer neighbour.
    bool absorb_one(const Branch& branch, std::vector<Span>& spans) {
        const auto standing = [&](const Span& span) {
            return spans_of_value_[span.value] == 1 ? HUGE_VAL : span.length / least_length(branch, span);
        };
        const auto weakest = std::ranges::min_element(spans, {}, standing);
        if (spans.size() == 1 || standing(*weakest) >= 1) {
            return false;
        }
        const bool backwards = weakest + 1 == spans.end() ||
                               (weakest != spans.begin() && weakest[-1].length > weakest[1].length);
        --spans_of_value_[weakest->value];
        weakest->value = weakest[backwards ? -1 : 1].value;
        ++spans_of_value_[weakest->value];
        for (auto span = spans.begin(); span + 1 != spans.end();) {
            if (span[0].value == span[1].value) {
                span[1].first = span->first;
                span[1].length += span->length;
                span[1].radius = std::max(span[1].radius, span->radius);
                --spans_of_value_[span->value];
                span = spans.erase(span);
            } else {
                ++span;
            }
        }
        return true;
    }

    const CentreLines& lines_;
    std::vector<Branch> branches_;
    std::vector<std::vector<Span>> spans_;
    std::map<VoxelValue, int> spans_of_value_;
};

} // namespace

std::vector<Stretch> stretches_of(const CentreLines& lines) {
    return Cutter(lines).cut();
}

} // namespace ramify
