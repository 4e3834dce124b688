#include "core/sampling/links.h"

#include "core/graph/edits.h"
#include "core/graph/topology.h"

#include <algorithm>
#include <unordered_map>

namespace ramify {
namespace {

/// The edge that passes through a place, or `none`.
int edge_through(const Graph& graph, const Vec3& place) {
    const auto found = std::ranges::find_if(graph.edges, [&](const Edge& edge) {
        const double detour = (graph.nodes[edge.source].position - place).norm() +
                              (graph.nodes[edge.target].position - place).norm();
        return detour <= (1 + 1e-6) * graph.length(edge);
    });
    return found == graph.edges.end() ? none : static_cast<int>(found - graph.edges.begin());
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
    std::erase_if(links, [&](const Link& link) {
        const int source = ends.find(link.source);
        const auto reaches_target = [&](int edge) {
            return graph.nodes[graph.edges[edge].other_end(source)].position == link.target.position;
        };
        return source == none || std::ranges::any_of(incidence.at(source), reaches_target) ||
               (link.partway ? edge_through(graph, link.target.position) : ends.find(link.target)) == none;
    });
    return links;
}

std::vector<int> add_links(Graph& graph, const std::vector<Link>& links) {
    const Ends ends(graph, links);
    std::vector<int> added;
    for (const Link& link : still_open(graph, links)) {
        int target = ends.find(link.target);
        if (link.partway) {
            const Vec3& place = link.target.position;
            target = static_cast<int>(std::ranges::find(graph.nodes, place, &Node::position) -
                                      graph.nodes.begin());
            if (target == graph.node_count()) {
                split_edge(graph, edge_through(graph, place), {unused_id(graph), place});
            }
        }
        added.push_back(graph.edge_count());
        graph.edges.push_back({ends.find(link.source), target, link.label, link.radius, link.confidence});
    }
    return added;
}

} // namespace ramify
