#include "core/mask/grazes.h"

#include "core/graph/error.h"
#include "core/graph/topology.h"
#include "core/mask/label_pieces.h"
#include "core/mask/pruning.h"
#include "core/mask/thinning.h"

#include <algorithm>
#include <utility>

namespace ramify {
namespace {

using Contact = LabelPieces::Contact;

constexpr int speck_voxels = 27;
// A piece shorter than this, in its neighbour's radii, has no direction to go by.
constexpr double stub_radii = 4;
constexpr double facing_cosine = 0.5;
constexpr double long_reaches = 1.75; // A contact that runs on this far from a tip is not its root.

/// Where a piece's own centre line ends.
struct Tip {
    Vec3 position;
    Vec3 direction;
    double reach = 0; ///< The end of the vessel lies within this.
};

struct Shape {
    std::vector<Tip> tips;
    std::vector<CentreLines::Point> points;
    double radius = 0;
    double length = 0;
};

Shape shape_of(const Mask& piece, const std::stop_token& stop) {
    Shape shape;
    if (piece.voxel_count() < speck_voxels) {
        return shape;
    }
    CentreLines lines = centre_lines_of(piece, stop);
    prune_spurs(lines, 1);
    trim_tips(lines);
    for (CentreLines::Branch& branch : lines.branches()) {
        shape.length += branch.length;
        for (const int point : branch.points) {
            shape.radius = std::max(shape.radius, shape.points.emplace_back(lines.points[point]).radius);
        }
        for (const int degree : branch.degrees) {
            if (degree == 1) {
                const CentreLines::Point& tip = lines.points[branch.points[0]];
                const double reach = 2 * tip.radius + 2 * lines.voxel_size;
                const auto back =
                    std::find_if(branch.points.begin(), branch.points.end() - 1, [&](int point) {
                        return (lines.points[point].position - tip.position).norm() > reach;
                    });
                shape.tips.push_back(
                    {tip.position, (tip.position - lines.points[*back].position).normalized(), reach});
            }
            std::ranges::reverse(branch.points);
        }
    }
    return shape;
}

struct Approach {
    const Tip* tip = nullptr;
    double cosine = -HUGE_VAL;
};

/// How sure it is that a contact is a junction, from the surest down.
enum class Kind { head_on, beside_a_tip, graze, along_a_tip };

struct Verdict {
    const Contact* contact = nullptr;
    Kind kind = Kind::graze;
    double depth = 0;
    Vec3 centre; ///< If the pieces are to stay joined here, it is within `reach` of this.
    double reach = 0;
};

class Parting {
public:
    Parting(const Mask& mask, const std::set<VoxelValue>& vessels, const std::stop_token& stop)
        : vessels_(vessels), solid_(mask, stop), pieces_(mask, solid_), joined_to_(pieces_.masks.size()) {
        for (const Contact& contact : pieces_.contacts) {
            for (const int piece : contact.pieces) {
                if (!shapes_.contains(piece)) {
                    shapes_[piece] = shape_of(pieces_.masks[piece], stop);
                }
            }
        }
    }

    /// The voxels to clear.
    std::vector<VoxelRun> run(const std::stop_token& stop) && {
        std::vector<Verdict> verdicts;
        for (const Contact& contact : pieces_.contacts) {
            if (stop.stop_requested()) {
                throw Cancelled();
            }
            verdicts.push_back(judge(contact));
        }
        std::ranges::stable_sort(
            verdicts, {}, [](const Verdict& verdict) { return std::pair{verdict.kind, -verdict.depth}; });
        DisjointSets connected(static_cast<int>(pieces_.masks.size()));
        for (Verdict& verdict : verdicts) {
            const auto [a, b] = verdict.contact->pieces;
            if (connected.join(a, b) || verdict.kind == Kind::head_on ||
                (verdict.kind == Kind::beside_a_tip && !closely_joined(a, b))) {
                joined_to_[a].insert(b);
                joined_to_[b].insert(a);
            } else {
                verdict.reach = 0;
            }
            part(verdict);
        }
        return tidied(std::move(cleared_));
    }

private:
    Verdict judge(const Contact& contact) const {
        const int deepest = std::ranges::max(contact.cells, {}, [&](int cell) { return solid_.depth(cell); });
        Verdict verdict{&contact, Kind::graze, solid_.depth(deepest), solid_.position(deepest),
                        solid_.depth(deepest) + 2 * solid_.grid().spacing().maxCoeff()};
        const auto [a, b] = contact.pieces;
        const Approach first = approach(contact, a);
        const Approach second = approach(contact, b);
        const bool has_neck =
            verdict.depth < std::min(radius_near(a, verdict.centre), radius_near(b, verdict.centre));
        // A deep contact, or one at a tip, looks just like a junction at a sharp angle. Only of two named
        // vessels is it known that they meet once at most.
        if (is_stub(a, b) || is_stub(b, a) ||
            (!(is_vessel(a) && is_vessel(b)) && (first.tip || second.tip || !has_neck))) {
            verdict.kind = Kind::head_on;
            verdict.reach = HUGE_VAL;
            return verdict;
        }
        if (const auto& [tip, cosine] = first.cosine > second.cosine ? first : second; tip) {
            const double reach =
                std::max(first.tip ? first.tip->reach : 0, second.tip ? second.tip->reach : 0);
            const bool long_contact = std::ranges::any_of(contact.cells, [&](int cell) {
                return (solid_.position(cell) - tip->position).norm() > long_reaches * reach;
            });
            verdict.kind = long_contact ? Kind::along_a_tip : Kind::beside_a_tip;
            verdict.kind = cosine > facing_cosine ? Kind::head_on : verdict.kind;
            verdict.centre = tip->position;
            verdict.reach = 1.5 * tip->reach;
        }
        return verdict;
    }

    bool is_vessel(int piece) const { return vessels_.contains(pieces_.masks[piece].runs[0].value); }

    double radius_near(int piece, const Vec3& place) const {
        double radius = 0;
        for (const CentreLines::Point& point : shapes_.at(piece).points) {
            if ((point.position - place).norm() < 2 * (point.radius + solid_.grid().voxel_size())) {
                radius = std::max(radius, point.radius);
            }
        }
        return radius;
    }

    bool is_stub(int piece, int neighbour) const {
        const Shape& shape = shapes_.at(piece);
        return shape.length < stub_radii * std::max(shapes_.at(neighbour).radius, shape.radius / 2) +
                                  2 * solid_.grid().voxel_size();
    }

    /// The piece's tip that points most nearly at the contact, of those within reach of it.
    Approach approach(const Contact& contact, int piece) const {
        Approach best;
        for (const Tip& tip : shapes_.at(piece).tips) {
            Vec3 towards = Vec3::Zero();
            for (const int cell : contact.cells) {
                const Vec3 offset = solid_.position(cell) - tip.position;
                if (offset.norm() < tip.reach && pieces_.of_cell[cell] != piece) {
                    towards += offset;
                }
            }
            if (const double cosine = towards.normalized().dot(tip.direction);
                !towards.isZero(0) && cosine > best.cosine) {
                best = {&tip, cosine};
            }
        }
        return best;
    }

    /// Directly, or through one other piece.
    bool closely_joined(int a, int b) const {
        return joined_to_[a].contains(b) || std::ranges::any_of(joined_to_[a], [&](int between) {
                   return joined_to_[b].contains(between);
               });
    }

    /// Takes from the thicker piece first, and only voxels that neither their piece nor a third one needs.
    void part(const Verdict& verdict) {
        auto [thick, thin] = verdict.contact->pieces;
        if (shapes_.at(thick).radius < shapes_.at(thin).radius) {
            std::swap(thick, thin);
        }
        for (const auto& [piece, other] : {std::pair{thick, thin}, {thin, thick}}) {
            for (std::size_t before = cleared_.size() + 1;
                 std::exchange(before, cleared_.size()) != cleared_.size();) {
                for (const int cell : verdict.contact->cells) {
                    if (pieces_.of_cell[cell] == piece &&
                        (solid_.position(cell) - verdict.centre).norm() >= verdict.reach) {
                        clear_if_spare(cell, other);
                    }
                }
            }
        }
    }

    void clear_if_spare(int cell, int other) {
        const Solid::Block block = solid_.block(cell);
        BlockBits own = 0;
        bool touches = false;
        for (int i = 0; i < std::ssize(block); ++i) {
            const int piece = pieces_.of_cell[block[i]];
            if (piece == pieces_.of_cell[cell]) {
                own |= i == Solid::centre ? 0 : 1U << i;
            } else if (piece != none && piece != other) {
                return;
            }
            touches = touches || piece == other;
        }
        if (touches && is_spare(own)) {
            pieces_.of_cell[cell] = none;
            const Voxel voxel = solid_.voxel(cell);
            cleared_.push_back({voxel.x(), voxel.y(), voxel.z(), 1});
        }
    }

    const std::set<VoxelValue>& vessels_;
    Solid solid_;
    LabelPieces pieces_;
    std::map<int, Shape> shapes_;
    std::vector<std::set<int>> joined_to_;
    std::vector<VoxelRun> cleared_;
};

} // namespace

void part_grazing_labels(Mask& mask, const std::set<VoxelValue>& vessels, const std::stop_token& stop) {
    mask = without(mask, {.runs = Parting(mask, vessels, stop).run(stop)});
}

} // namespace ramify
