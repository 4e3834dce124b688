#include "core/graph/topology.h"
#include "core/io/graph_builder.h"
#include "core/io/labels.h"
#include "core/io/swc.h"
#include "core/io/text.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace ramify {
namespace {

/// Types below this one have a meaning in one SWC convention or another.
constexpr long first_free_type = 10;

/// The graph as rooted trees.
struct Forest {
    std::vector<int> order;   ///< Each node after its parent.
    std::vector<int> up_edge; ///< For each node, the edge to its parent.
    std::vector<int> a_child_edge;
    std::vector<long> ids;
    SwcChanges changes;

    explicit Forest(const Graph& graph)
        : up_edge(graph.nodes.size(), none), a_child_edge(graph.nodes.size(), none), ids(graph.nodes.size()) {
        const std::vector<Link> links = spanning_links(graph);
        changes.dropped_edges = graph.edges.size() - links.size();
        const Incidence incidence(graph.node_count(), links);
        for (const int root : roots(graph, links, incidence)) {
            for (std::vector<int> stack{root}; !stack.empty();) {
                const int node = stack.back();
                stack.pop_back();
                order.push_back(node);
                for (const int link : incidence.at(node) | std::views::reverse) {
                    if (const int edge = links[link].edge; edge != up_edge[node]) {
                        a_child_edge[node] = edge;
                        up_edge[stack.emplace_back(graph.edges[edge].other_end(node))] = edge;
                    }
                }
            }
        }
        number(graph);
    }

private:
    struct Link {
        int source;
        int target;
        int edge;
    };

    /// Each cycle loses its thinnest edge, which is the likeliest to be false.
    static std::vector<Link> spanning_links(const Graph& graph) {
        std::vector<Link> links;
        links.reserve(graph.edges.size());
        for (int e = 0; e < graph.edge_count(); ++e) {
            links.push_back({graph.edges[e].source, graph.edges[e].target, e});
        }
        std::ranges::sort(links, std::greater(), [&](const Link& link) {
            return std::pair{graph.edges[link.edge].radius, -link.edge};
        });
        DisjointSets sets(graph.node_count());
        std::vector<Link> kept;
        std::ranges::copy_if(links, std::back_inserter(kept),
                             [&](const Link& link) { return sets.join(link.source, link.target); });
        std::ranges::sort(kept, {}, &Link::edge);
        return kept;
    }

    /// A tree whose edges all point away from one node keeps that root, as does any that was read from SWC.
    /// Another starts at its thickest end.
    static std::vector<int> roots(const Graph& graph, const std::vector<Link>& links,
                                  const Incidence& incidence) {
        const Components trees(graph.node_count(), links);
        std::vector<int> parents(graph.nodes.size());
        std::vector<bool> directed(trees.count(), true);
        for (const Link& link : links) {
            if (++parents[link.target] > 1) {
                directed[trees.of_node[link.target]] = false;
            }
        }
        const auto thickness = [&](int end) { return graph.edges[links[incidence.at(end)[0]].edge].radius; };
        std::vector<int> chosen(trees.count(), none);
        for (int node = 0; node < graph.node_count(); ++node) {
            int& root = chosen[trees.of_node[node]];
            if (directed[trees.of_node[node]]
                    ? parents[node] == 0
                    : incidence.degree(node) == 1 && (root == none || thickness(node) > thickness(root))) {
                root = node;
            }
        }
        return chosen;
    }

    /// Ids stay if they are what SWC asks for: positive numbers, each above its parent's.
    void number(const Graph& graph) {
        for (const int node : order) {
            ids[node] = to_whole_number(graph.nodes[node].id).value_or(0);
            const long least = up_edge[node] == none ? 0 : ids[graph.edges[up_edge[node]].other_end(node)];
            changes.renumbered |= ids[node] <= least || std::to_string(ids[node]) != graph.nodes[node].id;
        }
        if (!changes.renumbered) {
            std::ranges::sort(order, {}, [&](int node) { return ids[node]; });
            return;
        }
        for (long i = 0; i < std::ssize(order); ++i) {
            ids[order[i]] = i + 1;
        }
    }
};

std::map<std::string, long> types_of(const Graph& graph, const std::optional<RuleSet>& rules) {
    std::map<std::string, long> types;
    for (const Edge& edge : graph.edges) {
        types.try_emplace(edge.label, none);
    }
    std::set<long> taken;
    for (auto& [label, type] : types) {
        const long standard = std::ranges::find(swc_types, label) - swc_types.begin();
        const long wish =
            standard < std::ssize(swc_types) ? standard : label_number(label, rules).value_or(none);
        type = wish >= 0 && taken.insert(wish).second ? wish : none;
    }
    long next = first_free_type;
    for (auto& [label, type] : types) {
        for (; type == none; ++next) {
            type = taken.contains(next) ? none : next;
        }
    }
    return types;
}

void add_comment(std::string& text, const std::string& name, std::string value) {
    if (!value.empty()) {
        std::ranges::replace_if(value, [](unsigned char c) { return c < ' '; }, ' ');
        text += "# ramify " + name + ": " + value + "\n";
    }
}

std::optional<long> own_type(const Graph& graph, const Node& node) {
    const auto found = std::ranges::find(
        node.attributes, "type", [&](const Attribute& attribute) { return graph.keys[attribute.key].name; });
    return found == node.attributes.end() ? std::nullopt : to_whole_number(found->value);
}

} // namespace

std::string to_swc(const Graph& graph, const std::optional<RuleSet>& rules) {
    const Forest forest(graph);
    const std::map<std::string, long> types = types_of(graph, rules);
    std::string text;
    add_comment(text, "unit", graph.unit);
    add_comment(text, "space", graph.space);
    for (const auto& [label, type] : types) {
        if (label !=
            (type < std::ssize(swc_types) ? std::string(swc_types.at(type)) : std::to_string(type))) {
            add_comment(text, "type " + std::to_string(type), label);
        }
    }
    text += "# id type x y z radius parent\n";
    const Edge no_edge;
    for (const int n : forest.order) {
        const Node& node = graph.nodes[n];
        const bool root = forest.up_edge[n] == none;
        const int e = root ? forest.a_child_edge[n] : forest.up_edge[n];
        const Edge& edge = e == none ? no_edge : graph.edges[e];
        const long type =
            (root ? own_type(graph, node) : std::nullopt).value_or(e == none ? 0 : types.at(edge.label));
        const double radius =
            (root ? node_radius(graph, node) : std::nullopt).value_or(edge.radius.value_or(0));
        text += std::to_string(forest.ids[n]) + ' ' + std::to_string(type);
        for (const double value : {node.position.x(), node.position.y(), node.position.z(), radius}) {
            append_number(text += ' ', value);
        }
        text += ' ' + std::to_string(root ? -1 : forest.ids[edge.other_end(n)]) + '\n';
    }
    return text;
}

SwcChanges swc_changes(const Graph& graph) {
    return Forest(graph).changes;
}

} // namespace ramify
