#include "core/graph/edits.h"

#include "core/graph/topology.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <unordered_set>
#include <utility>

namespace ramify {
namespace {

/// Returns the new index of each item, `none` for those removed.
template <class Item>
std::vector<int> remove_at(std::vector<Item>& items, std::span<const int> indices) {
    std::vector<int> moved_to(items.size());
    for (const int index : indices) {
        moved_to[index] = none;
    }
    int kept = 0;
    for (int index = 0; index < std::ssize(items); ++index) {
        if (moved_to[index] == none) {
            continue;
        }
        if (kept != index) {
            items[kept] = std::move(items[index]);
        }
        moved_to[index] = kept++;
    }
    items.resize(kept);
    return moved_to;
}

} // namespace

std::string unused_id(const Graph& graph) {
    return unused_ids(graph, 1).front();
}

std::vector<std::string> unused_ids(const Graph& graph, std::size_t count) {
    std::unordered_set<int> taken;
    for (const Node& node : graph.nodes) {
        if (int number = 0; node.id.starts_with('n')) {
            std::from_chars(node.id.data() + 1, node.id.data() + node.id.size(), number);
            if (number >= graph.node_count()) {
                taken.insert(number);
            }
        }
    }
    std::vector<std::string> ids;
    for (int number = graph.node_count(); ids.size() < count; ++number) {
        if (!taken.contains(number)) {
            ids.push_back("n" + std::to_string(number));
        }
    }
    return ids;
}

void remove_edges(Graph& graph, std::span<const int> edges) {
    remove_at(graph.edges, edges);
}

void split_edge(Graph& graph, int edge, Node node) {
    Edge rest = graph.edges[edge];
    rest.id.clear();
    rest.source = graph.edges[edge].target = graph.node_count();
    graph.nodes.push_back(std::move(node));
    graph.edges.push_back(std::move(rest));
}

void remove_nodes(Graph& graph, std::span<const int> nodes) {
    const std::vector<int> moved_to = remove_at(graph.nodes, nodes);
    for (Edge& edge : graph.edges) {
        edge.source = moved_to[edge.source];
        edge.target = moved_to[edge.target];
    }
    std::erase_if(graph.edges, [](const Edge& edge) { return edge.source == none || edge.target == none; });
}

int merge_nodes(Graph& graph, std::span<const int> nodes) {
    const int kept = std::ranges::min(nodes);
    std::vector<bool> merged(graph.nodes.size());
    Vec3 sum = Vec3::Zero();
    for (const int node : nodes) {
        merged[node] = true;
        sum += graph.nodes[node].position;
    }
    graph.nodes[kept].position = sum / static_cast<double>(nodes.size());

    std::vector<int> dropped;
    std::map<int, int> edge_to; // By the neighbour that it leads to.
    for (int e = 0; e < graph.edge_count(); ++e) {
        Edge& edge = graph.edges[e];
        if (merged[edge.source] && merged[edge.target]) {
            dropped.push_back(e);
        } else if (merged[edge.source] || merged[edge.target]) {
            (merged[edge.source] ? edge.source : edge.target) = kept;
            if (const auto [entry, is_new] = edge_to.try_emplace(edge.other_end(kept), e); !is_new) {
                int& rival = entry->second;
                dropped.push_back(edge.radius > graph.edges[rival].radius ? std::exchange(rival, e) : e);
            }
        }
    }
    remove_edges(graph, dropped);
    std::vector<int> others(nodes.begin(), nodes.end());
    std::erase(others, kept);
    remove_nodes(graph, others);
    return kept;
}

void pull_apart(Graph& graph, std::span<const int> nodes) {
    const Incidence incidence(graph.node_count(), graph.edges);
    std::size_t most = 0;
    for (const int node : nodes) {
        most += incidence.degree(node);
    }
    const std::vector<std::string> ids = unused_ids(graph, most);
    auto id = ids.begin();
    for (const int node : nodes) {
        const std::span<const int> edges = incidence.at(node);
        const auto thickest =
            std::ranges::max_element(edges, {}, [&](int e) { return graph.edges[e].radius; });
        for (auto e = edges.begin(); e != edges.end(); ++e) {
            if (e != thickest) {
                Edge& edge = graph.edges[*e];
                const Vec3 position =
                    0.75 * graph.nodes[node].position + 0.25 * graph.nodes[edge.other_end(node)].position;
                (edge.source == node ? edge.source : edge.target) = graph.node_count();
                graph.nodes.push_back({*id++, position, graph.nodes[node].attributes});
            }
        }
    }
}

} // namespace ramify
