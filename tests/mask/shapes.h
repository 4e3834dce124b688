#pragma once

#include "core/graph/junction_view.h"
#include "core/graph/measures.h"
#include "core/graph/topology.h"
#include "core/mask/draw.h"
#include "core/mask/trace.h"

#include <algorithm>
#include <set>

namespace ramify::test {

inline const std::string airway_name = "airway";
inline const std::string circle_name = "circle-of-willis";

/// The tubes on a grid from -40 to 40 mm.
inline Mask mask_of(const std::vector<Tube>& tubes, const Vec3& spacing = Vec3::Constant(0.5)) {
    return draw_tubes(tubes, {.size = (80 / spacing.array()).cast<int>(),
                              .axes = spacing.asDiagonal(),
                              .origin = Vec3::Constant(-40)});
}

inline std::vector<Vec3> nodes_of_degree(const Graph& graph, int degree) {
    const Incidence incidence(graph.node_count(), graph.edges);
    std::vector<Vec3> found;
    for (int node = 0; node < graph.node_count(); ++node) {
        if (incidence.degree(node) == degree) {
            found.push_back(graph.nodes[node].position);
        }
    }
    return found;
}

/// The share of `places` that lie within `reach` of one of `others`.
inline double share_near(const std::vector<Vec3>& places, const std::vector<Vec3>& others, double reach) {
    const auto is_near = [&](const Vec3& place) {
        return std::ranges::any_of(others,
                                   [&](const Vec3& other) { return (other - place).norm() <= reach; });
    };
    return 1.0 * std::ranges::count_if(places, is_near) / places.size();
}

inline std::multiset<std::string> branch_labels(const Graph& graph) {
    std::multiset<std::string> labels;
    for (const Edge& edge : junction_view(graph).graph.edges) {
        labels.insert(edge.label);
    }
    return labels;
}

inline std::pair<int, int> betti(const Graph& graph) {
    const Measures measures = measure(graph);
    return {measures.components, measures.cycles};
}

/// Whether two tubes come within `margin` of each other, other than around a node that they share.
inline bool tubes_touch(const Graph& graph, const Edge& a, const Edge& b, double margin) {
    const double reach = *a.radius + *b.radius + margin;
    const auto place = [&](const Edge& edge, double share) -> Vec3 {
        return (1 - share) * graph.nodes[edge.source].position + share * graph.nodes[edge.target].position;
    };
    // Those that share a node must have parted by the middle of each.
    const bool share_a_node = std::set{a.source, a.target, b.source, b.target}.size() < 4;
    constexpr int samples = 40;
    for (int i = 0; i <= samples; ++i) {
        for (int j = 0; j <= samples; ++j) {
            if ((!share_a_node || 2 * i == samples || 2 * j == samples) &&
                (place(a, 1.0 * i / samples) - place(b, 1.0 * j / samples)).norm() < reach) {
                return true;
            }
        }
    }
    return false;
}

inline bool any_tubes_touch(const Graph& graph, double margin) {
    for (int a = 0; a < graph.edge_count(); ++a) {
        for (int b = 0; b < a; ++b) {
            if (tubes_touch(graph, graph.edges[a], graph.edges[b], margin)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace ramify::test
