#include "core/graph/reach.h"

#include "core/graph/topology.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

#include <algorithm>

namespace ramify {
namespace {

std::vector<int> where(int count, const auto& holds) {
    std::vector<int> found;
    for (int index = 0; index < count; ++index) {
        if (holds(index)) {
            found.push_back(index);
        }
    }
    return found;
}

} // namespace

std::vector<Chain> chains_of(const Graph& graph, bool one_label) {
    const Incidence incidence(graph.node_count(), graph.edges);
    const auto passes_through = [&](int node) {
        const std::span<const int> edges = incidence.at(node);
        return edges.size() == 2 &&
               (!one_label || graph.edges[edges[0]].label == graph.edges[edges[1]].label);
    };
    std::vector<Chain> chains;
    std::vector<bool> taken(graph.edges.size());
    const auto follow = [&](int node, int edge) {
        Chain& chain = chains.emplace_back(Chain{.nodes = {node}});
        while (!taken[edge]) {
            taken[edge] = true;
            node = graph.edges[edge].other_end(node);
            chain.edges.push_back(edge);
            chain.nodes.push_back(node);
            if (passes_through(node)) {
                edge = incidence.at(node)[0] + incidence.at(node)[1] - edge;
            }
        }
    };
    for (const bool rings : {false, true}) {
        for (int node = 0; node < graph.node_count(); ++node) {
            for (const int edge : incidence.at(node)) {
                if (!taken[edge] && (rings || !passes_through(node))) {
                    follow(node, edge);
                }
            }
        }
    }
    return chains;
}

Part with_inner_nodes(const Graph& graph, std::span<const int> edges) {
    std::vector<bool> chosen(graph.edges.size());
    for (const int edge : edges) {
        chosen[edge] = true;
    }
    std::vector<bool> touched(graph.nodes.size());
    std::vector<bool> held(graph.nodes.size());
    for (int e = 0; e < graph.edge_count(); ++e) {
        std::vector<bool>& ends = chosen[e] ? touched : held;
        ends[graph.edges[e].source] = ends[graph.edges[e].target] = true;
    }
    return {where(graph.node_count(), [&](int node) { return touched[node] && !held[node]; }),
            where(graph.edge_count(), [&](int edge) -> bool { return chosen[edge]; })};
}

Part branches_holding(const Graph& graph, std::span<const int> edges) {
    const std::vector<int> seeds = with_inner_nodes(graph, edges).edges;
    std::vector<int> found;
    for (const Chain& chain : chains_of(graph, true)) {
        if (std::ranges::any_of(chain.edges, [&](int e) { return std::ranges::binary_search(seeds, e); })) {
            found.insert(found.end(), chain.edges.begin(), chain.edges.end());
        }
    }
    return with_inner_nodes(graph, found);
}

Part components_holding(const Graph& graph, const Part& seeds) {
    const Components components(graph.node_count(), graph.edges);
    std::vector<bool> chosen(components.count());
    for (const int node : seeds.nodes) {
        chosen[components.of_node[node]] = true;
    }
    for (const int edge : seeds.edges) {
        chosen[components.of_node[graph.edges[edge].source]] = true;
    }
    const auto reached = [&](int node) -> bool { return chosen[components.of_node[node]]; };
    return {where(graph.node_count(), reached),
            where(graph.edge_count(), [&](int edge) { return reached(graph.edges[edge].source); })};
}

std::vector<int> shortest_path(const Graph& graph, int from, int to) {
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                          boost::property<boost::edge_weight_t, double>>
        network(graph.nodes.size());
    for (const Edge& edge : graph.edges) {
        boost::add_edge(edge.source, edge.target, graph.length(edge), network);
    }
    std::vector<std::size_t> towards(graph.nodes.size());
    boost::dijkstra_shortest_paths_no_color_map(network, to, boost::predecessor_map(towards.data()));
    const Incidence incidence(graph.node_count(), graph.edges);
    std::vector<int> path;
    for (int node = from, next = 0; (next = static_cast<int>(towards[node])) != node; node = next) {
        path.push_back(*std::ranges::find(incidence.at(node), next,
                                          [&](int edge) { return graph.edges[edge].other_end(node); }));
    }
    return path;
}

Part beyond(const Graph& graph, int edge) {
    DisjointSets sets(graph.node_count());
    for (int e = 0; e < graph.edge_count(); ++e) {
        if (e != edge) {
            sets.join(graph.edges[e].source, graph.edges[e].target);
        }
    }
    const Edge& cut = graph.edges[edge];
    if (sets.find(cut.source) == sets.find(cut.target)) {
        return {};
    }
    const auto side_of = [&](int end) {
        return where(graph.edge_count(),
                     [&](int e) { return e != edge && sets.find(graph.edges[e].source) == sets.find(end); });
    };
    const auto weight = [&](const std::vector<int>& side) {
        // The free end of the thickest edge is a root, such as the top of the trachea.
        std::pair<double, double> thickest_and_length{side.empty() ? cut.radius.value_or(0) : 0, 0};
        auto& [thickest, length] = thickest_and_length;
        for (const int e : side) {
            thickest = std::max(thickest, graph.edges[e].radius.value_or(0));
            length += graph.length(graph.edges[e]);
        }
        return thickest_and_length;
    };
    std::vector<int> far = std::ranges::min({side_of(cut.target), side_of(cut.source)}, {}, weight);
    far.push_back(edge);
    return with_inner_nodes(graph, far);
}

} // namespace ramify
