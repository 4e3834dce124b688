#include "core/sampling/links.h"

#include "core/graph/edits.h"
#include "core/graph/topology.h"

#include <algorithm>
#include <unordered_map>

namespace ramify {
namespace {

bool passes_through(const Graph& graph, const Edge& edge, const Vec3& place) {
    const double detour = (graph.nodes[edge.source].position - place).norm() +
                          (graph.nodes[edge.target].position - place).norm();
    return detour <= (1 + 1e-6) * graph.length(edge);
}

/// For each link that lands partway, the first edge that passes through its target; `none` for the rest.
std::vector<int> hosts_of(const Graph& graph, const std::vector<Link>& links) {
    const auto x_of = [&](int link) { return links[link].target.position.x(); };
    std::vector<int> by_x;
    for (int link = 0; link < std::ssize(links); ++link) {
        if (links[link].partway) {
            by_x.push_back(link);
        }
    }
    std::ranges::sort(by_x, {}, x_of);
    std::vector<int> hosts(links.size(), none);
    for (int index = 0; index < graph.edge_count() && !by_x.empty(); ++index) {
        const Edge& edge = graph.edges[index];
        const auto [low, high] =
            std::minmax(graph.nodes[edge.source].position.x(), graph.nodes[edge.target].position.x());
        const double slack = 1e-3 * graph.length(edge);
        for (auto link = std::ranges::lower_bound(by_x, low - slack, {}, x_of);
             link != by_x.end() && x_of(*link) <= high + slack; ++link) {
            if (hosts[*link] == none && passes_through(graph, edge, links[*link].target.position)) {
                hosts[*link] = index;
            }
        }
    }
    return hosts;
}

/// The node at a place on the edge `host`, which may have been split since the graph had `old_edges`.
int node_on(Graph& graph, int host, int old_edges, Node node) {
    for (int half = old_edges; !passes_through(graph, graph.edges[host], node.position); ++half) {
        if (half == graph.edge_count()) {
            break; // Only rounding can have put the place off every half.
        }
        host = passes_through(graph, graph.edges[half], node.position) ? half : host;
    }
    for (const int end : {graph.edges[host].source, graph.edges[host].target}) {
        if (graph.nodes[end].position == node.position) {
            return end;
        }
    }
    split_edge(graph, host, std::move(node));
    return graph.node_count() - 1;
}

/// Finds the nodes that links name.
class Ends {
public:
    Ends(const Graph& graph, const std::vector<Link>& links) : graph_(graph) {
        for (const Link& link : links) {
            index_[link.source.id] = index_[link.target.id] = none;
        }
        for (int node = 0; node < graph.node_count(); ++node) {
            if (const auto named = index_.find(graph.nodes[node].id); named != index_.end()) {
                named->second = node;
            }
        }
    }

    int find(const Node& end) const {
        const int node = index_.at(end.id);
        return node != none && graph_.nodes[node].position == end.position ? node : none;
    }

private:
    const Graph& graph_;
    std::unordered_map<std::string, int> index_;
};

} // namespace

std::vector<Link> links_of(const Trajectory& completion) {
    std::vector<Link> links;
    std::vector<Node> new_nodes;
    const int given = completion.start.node_count();
    const auto node_at = [&](int node) {
        return node < given ? completion.start.nodes[node] : new_nodes[node - given];
    };
    for (const Step& step : completion.steps) {
        if (const auto* split = std::get_if<Split>(&step.event)) {
            new_nodes.push_back(split->node);
        } else if (const auto* proposal = std::get_if<Proposal>(&step.event);
                   proposal != nullptr && proposal->accepted) {
            const Edge& edge = proposal->edge;
            const auto [source, target] = std::minmax(edge.source, edge.target);
            links.push_back({node_at(source), node_at(target), target >= given, edge.label, edge.radius,
                             edge.confidence.value_or(0)});
        }
    }
    return links;
}

bool same_ends(const Link& a, const Link& b) {
    if (a.partway || b.partway) { // A new node has no lasting id, so the place stands for it.
        const auto near = [](const Node& start, const Node& end, const Link& other) {
            return start.id == other.source.id &&
                   (end.position - other.target.position).norm() < (start.position - end.position).norm() / 2;
        };
        return near(a.source, a.target, b) || near(a.target, a.source, b) || near(b.target, b.source, a);
    }
    return std::minmax(a.source.id, a.target.id) == std::minmax(b.source.id, b.target.id);
}

std::vector<Link> still_open(const Graph& graph, std::vector<Link> links) {
    if (links.empty()) {
        return links;
    }
    const Ends ends(graph, links);
    const Incidence incidence(graph.node_count(), graph.edges);
    const std::vector<int> hosts = hosts_of(graph, links);
    std::vector<Link> open;
    for (std::size_t i = 0; i < links.size(); ++i) {
        Link& link = links[i];
        const int source = ends.find(link.source);
        const auto reaches_target = [&](int edge) {
            return graph.nodes[graph.edges[edge].other_end(source)].position == link.target.position;
        };
        if (source != none && std::ranges::none_of(incidence.at(source), reaches_target) &&
            (link.partway ? hosts[i] : ends.find(link.target)) != none) {
            open.push_back(std::move(link));
        }
    }
    return open;
}

std::vector<int> add_links(Graph& graph, const std::vector<Link>& links) {
    const std::vector<Link> open = still_open(graph, links);
    const Ends ends(graph, open);
    const std::vector<int> hosts = hosts_of(graph, open);
    const std::vector<std::string> ids = unused_ids(graph, open.size());
    const int old_nodes = graph.node_count();
    const int old_edges = graph.edge_count();
    std::vector<int> added;
    for (std::size_t i = 0; i < open.size(); ++i) {
        const Link& link = open[i];
        const int target = link.partway ? node_on(graph, hosts[i], old_edges,
                                                  {ids[graph.node_count() - old_nodes], link.target.position})
                                        : ends.find(link.target);
        added.push_back(graph.edge_count());
        graph.edges.push_back({ends.find(link.source), target, link.label, link.radius, link.confidence});
    }
    return added;
}

} // namespace ramify
