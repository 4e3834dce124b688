#pragma once

#include "core/graph/junction_view.h"
#include "core/graph/topology.h"
#include "core/mask/draw.h"
#include "core/mask/label_pieces.h"
#include "core/mask/trace.h"
#include "core/model/random.h"

#include <algorithm>

namespace ramify::test {

/// Tells which connected piece of a binary mask a place is in.
class MaskPieces {
public:
    explicit MaskPieces(Mask mask) : mask_(std::move(mask)), pieces_(pieces_of_runs(mask_)) {
        for (std::size_t run = 0; run < mask_.runs.size(); ++run) {
            mask_.runs[run].value = pieces_.of_node[run];
        }
    }

    int count() const { return pieces_.count(); }

    int at(const Vec3& place) const {
        const std::optional<Voxel> voxel = mask_.voxel_near(place);
        return voxel ? static_cast<int>(*mask_.at(*voxel)) : none;
    }

private:
    Mask mask_; ///< Each run's value is its piece.
    Components pieces_;
};

struct Matches {
    int right = 0;
    int wrong = 0;
    int missed = 0;

    void operator+=(const Matches& more) {
        *this = {right + more.right, wrong + more.wrong, missed + more.missed};
    }
    double f1() const { return 2.0 * right / (2 * right + wrong + missed); }
};

/// A binary mask with gaps erased from it and false islands added.
class Damage {
public:
    struct Gap {
        Vec3 before; ///< On the centre line, on each side of what was erased.
        Vec3 after;
        double radius = 0;

        bool is_crossed(const Vec3& a, const Vec3& b) const {
            const Vec3 middle = (before + after) / 2;
            const double along = std::clamp((middle - a).dot(b - a) / (b - a).squaredNorm(), 0.0, 1.0);
            return (a + along * (b - a) - middle).norm() < radius + 3;
        }
    };

    Mask mask;
    std::vector<Gap> gaps;

    /// Each gap is 2 to 8 mm long and cuts one more piece loose. Every other one starts at the parent's wall.
    /// Each island is a rod up to 8 mm long, 4 to 20 mm from the centre lines.
    Damage(const Mask& whole, int gap_count, int islands, std::uint64_t seed)
        : mask(whole), whole_(whole), graph_(graph_of(whole, {})), view_(junction_view(graph_)),
          incidence_(graph_.node_count(), graph_.edges), random_(seed), pieces_(MaskPieces(whole).count()) {
        for (int tries = 0; std::ssize(gaps) < gap_count && tries < 100 * gap_count; ++tries) {
            try_gap(gaps.size() % 2 == 0);
        }
        while (islands > 0) {
            islands -= try_island() ? 1 : 0;
        }
    }

    /// A link is right if it joins the pieces on the two sides of a gap, and runs through that gap: within 3
    /// mm of its middle, plus the vessel's radius. Links to what the whole mask had loose already are not
    /// counted.
    Matches score(const Graph& repaired) const {
        const MaskPieces now(mask);
        const MaskPieces before(whole_);
        std::vector<Gap> open = gaps;
        Matches matches;
        for (const Edge& link : repaired.edges) {
            const Vec3& a = repaired.nodes[link.source].position;
            const Vec3& b = repaired.nodes[link.target].position;
            if (!link.confidence ||
                (before.at(a) != before.at(b) && before.at(a) != none && before.at(b) != none)) {
                continue;
            }
            const auto mended = std::ranges::find_if(open, [&](const Gap& gap) {
                return std::minmax({now.at(a), now.at(b)}) ==
                           std::minmax({now.at(gap.before), now.at(gap.after)}) &&
                       gap.is_crossed(a, b);
            });
            if (mended == open.end()) {
                ++matches.wrong;
            } else {
                ++matches.right;
                open.erase(mended);
            }
        }
        matches.missed = static_cast<int>(open.size());
        return matches;
    }

private:
    const Vec3& position(int node) const { return graph_.nodes[node].position; }
    double radius(int node) const { return *graph_.edges[incidence_.at(node)[0]].radius; }

    double thickest(int node) const {
        double most = 0;
        for (const int edge : incidence_.at(node)) {
            most = std::max(most, *graph_.edges[edge].radius);
        }
        return most;
    }

    /// The nodes of a random branch, from its thicker end.
    std::vector<int> draw_branch() {
        const int branch = random_.below(view_.graph.edge_count());
        std::vector<int> nodes{view_.original_node[view_.graph.edges[branch].source]};
        for (const int edge : view_.original_edges[branch]) {
            nodes.push_back(graph_.edges[edge].other_end(nodes.back()));
        }
        const auto rank = [&](int node) { return std::pair{incidence_.degree(node) > 1, thickest(node)}; };
        if (rank(nodes.back()) > rank(nodes.front())) {
            std::ranges::reverse(nodes);
        }
        return nodes;
    }

    void try_gap(bool at_root) {
        const std::vector<int> nodes = draw_branch();
        const double step = mask.grid.voxel_size();
        const int count = static_cast<int>(nodes.size());
        const int length = static_cast<int>(std::ceil(random_.uniform(2, 8) / step));
        const int wall = static_cast<int>(std::ceil(thickest(nodes[0]) / step));
        const int stub = static_cast<int>(std::ceil(2 / step));
        const int spare = count - wall - length - stub * (at_root ? 1 : 2);
        if (spare <= 0 || incidence_.degree(nodes[0]) < 3) {
            return;
        }
        const int first = at_root ? wall : wall + stub + random_.below(spare);
        const Gap gap{position(nodes[at_root ? 0 : first - stub / 2]),
                      position(nodes[first + length + stub / 2 - 1]), radius(nodes[first])};
        Mask trial = erasing(std::span(nodes).subspan(first, length));
        const MaskPieces pieces(trial);
        const auto splits = [&](const Gap& each) {
            const auto [low, high] = std::minmax({pieces.at(each.before), pieces.at(each.after)});
            return low != none && low != high;
        };
        if (pieces.count() == pieces_ + 1 && splits(gap) && std::ranges::all_of(gaps, splits)) {
            mask = std::move(trial);
            gaps.push_back(gap);
            ++pieces_;
        }
    }

    /// The mask without the voxels that lie nearer to these nodes than to any other, measured from the walls.
    Mask erasing(std::span<const int> erased) const {
        std::vector<Tube> balls;
        const Vec3& middle = position(erased[erased.size() / 2]);
        for (int node = 0; node < graph_.node_count(); ++node) {
            if ((position(node) - middle).norm() < 25) {
                balls.push_back(
                    {position(node), position(node), radius(node) + 3, std::ranges::count(erased, node)});
            }
        }
        Mask hole = draw_tubes(balls, mask.grid);
        std::erase_if(hole.runs, [](const VoxelRun& run) { return run.value == 0; });
        return without(mask, hole);
    }

    Vec3 draw_direction() { return Vec3{random_.normal(), random_.normal(), random_.normal()}.normalized(); }

    bool try_island() {
        const Vec3& near = position(random_.below(graph_.node_count()));
        const double distance = random_.uniform(4, 20);
        const Vec3 centre = near + distance * draw_direction();
        const double half_length = random_.uniform(0, 4);
        const Vec3 half = half_length * draw_direction();
        const Tube rod{centre - half, centre + half, random_.uniform(0.7, 2)};
        if (std::ranges::any_of(graph_.nodes,
                                [&](const Node& node) { return (node.position - centre).norm() < 4; })) {
            return false;
        }
        Mask trial = draw_tubes({&rod, 1}, mask.grid);
        trial.runs.insert(trial.runs.end(), mask.runs.begin(), mask.runs.end());
        trial.runs = tidied(std::move(trial.runs));
        if (MaskPieces(trial).count() != pieces_ + 1) {
            return false;
        }
        mask = std::move(trial);
        ++pieces_;
        return true;
    }

    Mask whole_;
    Graph graph_;
    JunctionView view_;
    Incidence incidence_;
    Random random_;
    int pieces_;
};

} // namespace ramify::test
