#include "core/graph/clean_up.h"

#include "core/graph/measures.h"

#include "core/graph/edits.h"
#include "core/graph/topology.h"

#include <algorithm>
#include <set>

namespace ramify {
namespace {

/// A chain's nodes, each with the radius there as a fourth coordinate.
std::vector<Eigen::Vector4d> profile_of(const Graph& graph, const Chain& chain) {
    const auto radius = [&](int place) {
        const int last = static_cast<int>(chain.edges.size()) - 1;
        return graph.edges[chain.edges[std::clamp(place, 0, last)]].radius.value_or(0);
    };
    std::vector<Eigen::Vector4d> points(chain.nodes.size());
    for (int place = 0; place < std::ssize(points); ++place) {
        points[place] << graph.nodes[chain.nodes[place]].position, (radius(place - 1) + radius(place)) / 2;
    }
    return points;
}

/// How far the points between two others stray from the segment that joins those, and the farthest one.
std::pair<double, int> farthest(const std::vector<Eigen::Vector4d>& points, int first, int last) {
    const Eigen::Vector4d axis = points[last] - points[first];
    std::pair<double, int> worst{-1, none};
    for (int place = first + 1; place < last; ++place) {
        const Eigen::Vector4d offset = points[place] - points[first];
        const double along = axis.isZero(0) ? 0 : std::clamp(offset.dot(axis) / axis.squaredNorm(), 0.0, 1.0);
        worst = std::max(worst, {(offset - along * axis).norm(), place});
    }
    return worst;
}

Edge joined(const Graph& graph, std::span<const int> parts) {
    Edge whole =
        graph.edges[std::ranges::max(parts, {}, [&](int edge) { return graph.length(graph.edges[edge]); })];
    double measured = 0;
    double area = 0;
    for (const int part : parts) {
        const Edge& edge = graph.edges[part];
        if (edge.radius) {
            measured += graph.length(edge);
            area += graph.length(edge) * *edge.radius;
        }
        if (edge.confidence) {
            whole.confidence = std::min(*edge.confidence, whole.confidence.value_or(1));
        }
    }
    if (measured > 0) {
        whole.radius = area / measured;
    }
    return whole;
}

} // namespace

Part spurs(const Graph& graph, double length) {
    const Incidence incidence(graph.node_count(), graph.edges);
    const std::vector<Chain> chains = chains_of(graph, false);
    std::vector<std::tuple<double, int, const Chain*>> candidates;
    for (const Chain& chain : chains) {
        const auto [tip, junction] = std::ranges::minmax({chain.nodes.front(), chain.nodes.back()}, {},
                                                         [&](int node) { return incidence.degree(node); });
        if (const double own = length_of(graph, chain.edges); incidence.degree(tip) == 1 && own < length) {
            candidates.emplace_back(own, junction, &chain);
        }
    }
    std::ranges::sort(candidates);
    std::vector<int> pruned_at(graph.nodes.size());
    std::vector<int> edges;
    for (const auto& [own, junction, chain] : candidates) {
        if (incidence.degree(junction) - pruned_at[junction]++ > 2) {
            edges.insert(edges.end(), chain->edges.begin(), chain->edges.end());
        }
    }
    return with_inner_nodes(graph, edges);
}

Part small_fragments(const Graph& graph, double length) {
    const Components components(graph.node_count(), graph.edges);
    std::vector<double> lengths(components.count());
    for (const Edge& edge : graph.edges) {
        lengths[components.of_node[edge.source]] += graph.length(edge);
    }
    const auto longest = std::ranges::max_element(lengths) - lengths.begin();
    Part seeds;
    for (int node = 0; node < graph.node_count(); ++node) {
        if (const int component = components.of_node[node];
            component != longest && lengths[component] < length) {
            seeds.nodes.push_back(node);
        }
    }
    return components_holding(graph, seeds);
}

// Douglas and Peucker's algorithm, except that it also splits a stretch that would become a self-loop or a
// second edge between two nodes.
std::vector<int> needless_nodes(const Graph& graph, double tolerance) {
    std::set<std::pair<int, int>> neighbours;
    for (const Edge& edge : graph.edges) {
        neighbours.insert(std::minmax(edge.source, edge.target));
    }
    std::vector<int> needless;
    for (const Chain& chain : chains_of(graph, true)) {
        const std::vector<Eigen::Vector4d> points = profile_of(graph, chain);
        std::vector<std::pair<int, int>> stretches{{0, static_cast<int>(chain.edges.size())}};
        while (!stretches.empty()) {
            const auto [first, last] = stretches.back();
            stretches.pop_back();
            const auto [distance, middle] = farthest(points, first, last);
            if (middle == none) {
                continue;
            }
            if (distance <= tolerance && chain.nodes[first] != chain.nodes[last] &&
                neighbours.insert(std::minmax(chain.nodes[first], chain.nodes[last])).second) {
                needless.insert(needless.end(), chain.nodes.begin() + first + 1, chain.nodes.begin() + last);
            } else {
                stretches.insert(stretches.end(), {{first, middle}, {middle, last}});
            }
        }
    }
    std::ranges::sort(needless);
    return needless;
}

void dissolve_nodes(Graph& graph, std::span<const int> nodes) {
    std::vector<bool> goes(graph.nodes.size());
    for (const int node : nodes) {
        goes[node] = true;
    }
    for (const Chain& chain : chains_of(graph, true)) {
        for (std::size_t first = 0, last = 1; last < chain.nodes.size(); ++last) {
            if (goes[chain.nodes[last]]) {
                continue;
            }
            if (last > first + 1) {
                Edge edge = joined(graph, std::span(chain.edges).subspan(first, last - first));
                Edge& replaced = graph.edges[chain.edges[first]];
                // Some formats read an edge as parent to child.
                const bool forwards = replaced.source == chain.nodes[first];
                edge.source = chain.nodes[forwards ? first : last];
                edge.target = chain.nodes[forwards ? last : first];
                replaced = std::move(edge);
            }
            first = last;
        }
    }
    remove_nodes(graph, nodes);
}

} // namespace ramify
