#include "core/mask/draw.h"

#include "core/graph/error.h"
#include "core/graph/topology.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <charconv>
#include <set>

namespace ramify {
namespace {

constexpr int most_pieces = 4096;
constexpr double thin_share = 0.1;
constexpr double default_longest_side = 1024;
constexpr double margin_voxels = 3;

/// A stretch of a tube that is short enough for its bounding box to fit it closely.
struct Piece {
    Tube tube;
    Eigen::AlignedBox3i box;
    Vec3 from; ///< The ends, in voxels.
    Vec3 to;

    /// Negative inside.
    double distance_from_wall(const Vec3& point) const {
        const Vec3 axis = tube.to - tube.from;
        const double along = (point - tube.from).dot(axis) / std::max(axis.squaredNorm(), 1e-300);
        return (point - tube.from - std::clamp(along, 0.0, 1.0) * axis).norm() - tube.radius;
    }

    bool axis_crosses(const Vec3& voxel) const {
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; ++axis) {
            const double offset = voxel[axis] - from[axis];
            const double step = to[axis] - from[axis];
            if (std::abs(step) > 1e-12) {
                enter = std::max(enter, offset / step - 0.5 / std::abs(step));
                leave = std::min(leave, offset / step + 0.5 / std::abs(step));
            } else if (offset <= -0.5 || offset > 0.5) {
                return false;
            }
        }
        return enter < leave;
    }
};

std::vector<Piece> pieces_of(std::span<const Tube> tubes, const Grid& grid) {
    const Eigen::Matrix3d to_voxels = grid.axes.inverse();
    const Eigen::AlignedBox3d inside(Vec3::Zero(), grid.size.cast<double>().array() - 1);
    std::vector<Piece> pieces;
    for (const Tube& tube : tubes) {
        const Vec3 axis = tube.to - tube.from;
        const double count = std::clamp(
            std::ceil(axis.norm() / (4 * std::max(tube.radius, grid.voxel_size()))), 1.0, 1.0 * most_pieces);
        const Vec3 reach = (tube.radius * to_voxels.rowwise().norm()).cwiseMax(0.5);
        for (int i = 0; i < count; ++i) {
            Piece piece{
                {tube.from + i / count * axis, tube.from + (i + 1) / count * axis, tube.radius, tube.value}};
            piece.from = to_voxels * (piece.tube.from - grid.origin);
            piece.to = to_voxels * (piece.tube.to - grid.origin);
            Eigen::AlignedBox3d box((piece.from.cwiseMin(piece.to) - reach).array().ceil(),
                                    (piece.from.cwiseMax(piece.to) + reach).array().floor());
            if (box.min().allFinite() && box.max().allFinite() && !box.clamp(inside).isEmpty()) {
                piece.box = box.cast<int>();
                pieces.push_back(piece);
            }
        }
    }
    return pieces;
}

void draw_row(const std::vector<const Piece*>& pieces, int y, int z, Mask& mask) {
    int first = mask.grid.size.x();
    int last = 0;
    for (const Piece* piece : pieces) {
        first = std::min(first, piece->box.min().x());
        last = std::max(last, piece->box.max().x());
    }
    std::vector<std::pair<double, VoxelValue>> deepest(last - first + 1, {HUGE_VAL, 0});
    for (const Piece* piece : pieces) {
        for (int x = piece->box.min().x(); x <= piece->box.max().x(); ++x) {
            const Vec3 voxel(x, y, z);
            const double distance = piece->distance_from_wall(mask.grid.position(voxel));
            if (distance < deepest[x - first].first && (distance <= 0 || piece->axis_crosses(voxel))) {
                deepest[x - first] = {distance, piece->tube.value};
            }
        }
    }
    for (int x = first, end = none; x <= last; ++x) {
        if (const auto& [distance, value] = deepest[x - first]; distance < HUGE_VAL) {
            if (x != end || mask.runs.back().value != value) {
                mask.runs.push_back({x, y, z, 0, value});
            }
            ++mask.runs.back().length;
            end = x + 1;
        }
    }
}

/// The rule set's number for the label, or the number that it is.
std::optional<VoxelValue> own_number(const std::string& label, const RuleSet& rules) {
    if (const int known = rules.find(label); known != none && !rules.labels[known].numbers.empty()) {
        return rules.labels[known].numbers[0];
    }
    int number = 0;
    const auto [end, error] = std::from_chars(label.data(), label.data() + label.size(), number);
    return error == std::errc{} && end == label.data() + label.size() ? std::optional(number) : std::nullopt;
}

/// Gives each of the graph's labels, the empty one too, a value that is not 0.
std::map<std::string, VoxelValue> values_for(const Graph& graph, const RuleSet& rules, Mask& mask) {
    std::map<std::string, VoxelValue> values;
    for (const Edge& edge : graph.edges) {
        values.try_emplace(edge.label);
    }
    if (values.empty() || (values.size() == 1 && values.contains(""))) {
        return {{"", 1}};
    }
    std::set<VoxelValue> taken{0};
    for (auto& [label, value] : values) {
        value = own_number(label, rules).value_or(0);
        taken.insert(value);
    }
    for (const Label& label : rules.labels) {
        taken.insert(label.numbers.begin(), label.numbers.end());
    }
    auto take = [&, value = VoxelValue{0}]() mutable {
        while (taken.contains(++value)) {
        }
        return value;
    };
    // Every label of the rule set gets its value, used or not, so that all graphs of a folder agree.
    std::vector<VoxelValue> of_rule;
    of_rule.reserve(rules.labels.size());
    for (const Label& label : rules.labels) {
        of_rule.push_back(label.numbers.empty() || label.numbers[0] == 0 ? take() : 0);
    }
    for (auto& [label, value] : values) {
        if (const int known = rules.find(label); value == 0) {
            value = known == none ? take() : of_rule[known];
            mask.names[value] = label;
        }
    }
    return values;
}

Vec3 scale_into(const Graph& graph, const Grid& grid) {
    return millimetres_in(graph.unit) * axis_signs(graph.space, grid.space);
}

} // namespace

Mask draw_tubes(std::span<const Tube> tubes, const Grid& grid) {
    std::vector<Piece> pieces = pieces_of(tubes, grid);
    std::ranges::stable_sort(pieces, {}, [](const Piece& piece) { return piece.box.min().z(); });
    Mask mask{.grid = grid};
    std::vector<const Piece*> in_slice;
    std::vector<std::vector<const Piece*>> rows(grid.size.y());
    auto next = pieces.begin();
    for (int z = 0; z < grid.size.z(); ++z) {
        std::erase_if(in_slice, [&](const Piece* piece) { return piece->box.max().z() < z; });
        for (; next != pieces.end() && next->box.min().z() == z; ++next) {
            in_slice.push_back(&*next);
        }
        for (const Piece* piece : in_slice) {
            for (int y = piece->box.min().y(); y <= piece->box.max().y(); ++y) {
                rows[y].push_back(piece);
            }
        }
        for (int y = 0; y < grid.size.y() && !in_slice.empty(); ++y) {
            if (!rows[y].empty()) {
                draw_row(rows[y], y, z, mask);
                rows[y].clear();
            }
        }
    }
    return mask;
}

Grid grid_around(const Graph& graph, const std::optional<Vec3>& spacing) {
    if (graph.nodes.empty()) {
        throw Error("the graph has no nodes to draw");
    }
    if (spacing && !(spacing->allFinite() && spacing->minCoeff() > 0)) {
        throw Error("the spacing must be more than 0");
    }
    Grid grid;
    const Vec3 scale = scale_into(graph, grid);
    Eigen::AlignedBox3d box;
    for (const Node& node : graph.nodes) {
        box.extend(scale.cwiseProduct(node.position));
    }
    std::vector<double> radii;
    for (const Edge& edge : graph.edges) {
        if (edge.radius > 0) {
            const Vec3 reach = Vec3::Constant(radii.emplace_back(*edge.radius * scale.z()));
            for (const int end : {edge.source, edge.target}) {
                const Vec3 centre = scale.cwiseProduct(graph.nodes[end].position);
                box.extend(centre - reach).extend(centre + reach);
            }
        }
    }
    std::ranges::sort(radii);
    const double longest = box.sizes().maxCoeff() > 0 ? box.sizes().maxCoeff() : 1;
    const double thin =
        radii.empty() ? longest / 256 : radii[static_cast<std::size_t>(thin_share * radii.size())] / 2;
    const Vec3 step = spacing.value_or(Vec3::Constant(std::max(thin, longest / default_longest_side)));
    grid.axes = step.asDiagonal();
    grid.origin = box.min() - margin_voxels * step;
    try {
        grid.size = checked_size(box.sizes().cwiseQuotient(step).array().ceil() + 2 * margin_voxels + 1);
    } catch (const Error& error) {
        throw Error(std::string(error.what()) + "; choose a wider spacing");
    }
    return grid;
}

Drawing draw_graph(const Graph& graph, const RuleSet& rules, const Grid& grid) {
    Drawing drawing{{.grid = grid}};
    const std::map<std::string, VoxelValue> values = values_for(graph, rules, drawing.mask);
    const Vec3 scale = scale_into(graph, grid);
    const auto place = [&](int node) -> Vec3 { return scale.cwiseProduct(graph.nodes[node].position); };
    std::vector<Tube> tubes;
    tubes.reserve(graph.edges.size());
    for (const Edge& edge : graph.edges) {
        const double radius = edge.radius ? std::max(0.0, *edge.radius * scale.z()) : grid.voxel_size();
        tubes.push_back({place(edge.source), place(edge.target), radius, values.at(edge.label)});
    }
    drawing.mask.runs = draw_tubes(tubes, grid).runs;
    if (drawing.mask.runs.empty()) {
        throw Error(graph.edges.empty() ? "the graph has no edges to draw"
                                        : "no part of the graph lies in the image");
    }
    const Eigen::Matrix3d to_voxels = grid.axes.inverse();
    const Eigen::AlignedBox3d inside(Vec3::Constant(-0.5), grid.size.cast<double>().array() - 0.5);
    const Incidence incidence(graph.node_count(), graph.edges);
    int outside = 0;
    int isolated = 0;
    for (int node = 0; node < graph.node_count(); ++node) {
        outside += inside.contains(to_voxels * (place(node) - grid.origin)) ? 0 : 1;
        isolated += incidence.degree(node) == 0 ? 1 : 0;
    }
    const auto warn = [&](std::int64_t count, const std::string& what) {
        if (count > 0) {
            drawing.warnings.push_back(what + " (" + std::to_string(count) + ")");
        }
    };
    warn(outside, "the graph is cut off where nodes lie outside the image");
    warn(isolated, "nodes without an edge are not drawn");
    warn(std::ranges::count_if(graph.edges, [](const Edge& edge) { return !edge.radius; }),
         "edges without a radius are drawn with that of one voxel");
    return drawing;
}

} // namespace ramify
