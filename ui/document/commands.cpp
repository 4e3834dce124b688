#include "ui/document/commands.h"

#include "core/graph/edits.h"
#include "ui/document/selections.h"
#include "ui/text.h"

#include <algorithm>

namespace ramify {
namespace {

bool touches(const Edge& edge, int node) {
    return edge.source == node || edge.target == node;
}

bool joined(const Graph& graph, int a, int b) {
    return std::ranges::any_of(graph.edges,
                               [&](const Edge& edge) { return touches(edge, a) && touches(edge, b); });
}

void join(Graph& graph, int a, int b) {
    Edge link{a, b};
    for (const Edge& edge : graph.edges) {
        const bool adjacent = touches(edge, a) || touches(edge, b);
        if (adjacent && (!link.radius || (edge.radius && edge.radius < link.radius))) {
            link.label = edge.label;
            link.radius = edge.radius;
        }
    }
    graph.edges.push_back(std::move(link));
}

/// For an edit that renumbers nothing.
void edit_and_keep_selection(Document& document, const QString& text, Graph graph) {
    const Selection kept{document.selection().nodes, document.selection().edges};
    document.edit(text, std::move(graph), kept);
}

template <class Value>
void set_on_edges(Document& document, const QString& verb, Value Edge::* field, const Value& value) {
    const std::vector<int>& edges = document.selection().edges;
    if (std::ranges::all_of(edges, [&](int edge) { return document.graph().edges[edge].*field == value; })) {
        return;
    }
    Graph graph = document.graph();
    for (const int edge : edges) {
        graph.edges[edge].*field = value;
    }
    edit_and_keep_selection(document, verb + " " + counted(std::ssize(edges), "edge"), std::move(graph));
}

} // namespace

void delete_selection(Document& document) {
    const Selection selection{document.selection().nodes, document.selection().edges};
    if (selection.empty()) {
        return;
    }
    Graph graph = document.graph();
    remove_edges(graph, selection.edges);
    if (!selection.nodes.empty()) {
        remove_nodes(graph, selection.nodes);
    }
    document.edit("Delete " + describe(selection), std::move(graph));
}

bool can_connect(const Document& document) {
    const std::vector<int>& nodes = document.selection().nodes;
    return nodes.size() == 2 && !joined(document.graph(), nodes[0], nodes[1]);
}

void connect_selection(Document& document) {
    if (can_connect(document)) {
        Graph graph = document.graph();
        join(graph, document.selection().nodes[0], document.selection().nodes[1]);
        const Selection link{.edges = {graph.edge_count() - 1}};
        document.edit("Connect 2 nodes", std::move(graph), link);
    }
}

void break_selection(Document& document) {
    Graph graph = document.graph();
    const std::vector<int> nodes = nodes_of(graph, {document.selection().nodes});
    Selection between;
    for (int e = 0; e < graph.edge_count(); ++e) {
        if (std::ranges::binary_search(nodes, graph.edges[e].source) &&
            std::ranges::binary_search(nodes, graph.edges[e].target)) {
            between.edges.push_back(e);
        }
    }
    if (const std::vector<int> edges = united(between, document.selection()).edges; !edges.empty()) {
        remove_edges(graph, edges);
        document.edit("Break " + counted(std::ssize(edges), "edge"), std::move(graph), {nodes});
        return;
    }
    pull_apart(graph, nodes);
    if (graph.node_count() > document.graph().node_count()) {
        document.edit("Break at " + counted(std::ssize(nodes), "node"), std::move(graph));
    }
}

void split_selection(Document& document) {
    const std::vector<int>& edges = document.selection().edges;
    if (edges.empty()) {
        return;
    }
    Graph graph = document.graph();
    const std::vector<std::string> ids = unused_ids(graph, edges.size());
    Selection middles;
    for (const int edge : edges) {
        const Vec3 middle = (graph.nodes[graph.edges[edge].source].position +
                             graph.nodes[graph.edges[edge].target].position) /
                            2;
        split_edge(graph, edge, {ids[middles.nodes.size()], middle});
        middles.nodes.push_back(graph.node_count() - 1);
    }
    document.edit("Split " + counted(std::ssize(edges), "edge"), std::move(graph), middles);
}

void merge_selection(Document& document) {
    if (const std::vector<int> nodes = nodes_of(document.graph(), document.selection()); nodes.size() > 1) {
        Graph graph = document.graph();
        const Selection merged{{merge_nodes(graph, nodes)}};
        document.edit("Merge " + counted(std::ssize(nodes), "node"), std::move(graph), merged);
    }
}

void move_selection(Document& document, const Vec3& shift) {
    const std::vector<int> nodes = nodes_of(document.graph(), document.selection());
    if (nodes.empty() || shift.isZero(0)) {
        return;
    }
    Graph graph = document.graph();
    for (const int node : nodes) {
        graph.nodes[node].position += shift;
    }
    edit_and_keep_selection(document, "Move " + counted(std::ssize(nodes), "node"), std::move(graph));
}

void label_selection(Document& document, const std::string& label) {
    set_on_edges(document, "Label", &Edge::label, label);
}

void size_selection(Document& document, std::optional<double> radius) {
    set_on_edges(document, "Set the radius of", &Edge::radius, radius);
}

int line_end(const Document& document) {
    const Selection& selection = document.selection();
    return selection.nodes.size() == 1 && selection.edges.empty() ? selection.nodes[0] : none;
}

void draw_to(Document& document, const Place& place) {
    const int from = line_end(document);
    if (place.node != none &&
        (from == none || from == place.node || joined(document.graph(), from, place.node))) {
        document.select({{place.node}});
        return;
    }
    Graph graph = document.graph();
    const int to = place.node == none ? graph.node_count() : place.node;
    if (place.edge != none) {
        split_edge(graph, place.edge, {unused_id(graph), place.position});
    } else if (place.node == none) {
        graph.nodes.push_back({unused_id(graph), place.position});
    }
    if (from != none && !joined(graph, from, to)) {
        join(graph, from, to);
    }
    document.edit(place.node == none ? "Add a node" : "Connect 2 nodes", std::move(graph), {{to}});
}

} // namespace ramify
