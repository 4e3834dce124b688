#include "ui/document/commands.h"

#include "core/graph/edits.h"
#include "ui/document/document.h"
#include "ui/text.h"

#include <QStringList>

#include <algorithm>
#include <numeric>

namespace ramify {
namespace {

std::vector<int> indices_below(int count) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

std::vector<int> toggled(std::vector<int> members, const std::vector<int>& items) {
    for (const int item : items) {
        if (std::erase(members, item) == 0) {
            members.push_back(item);
        }
    }
    return members;
}

bool touches(const Edge& edge, int node) {
    return edge.source == node || edge.target == node;
}

} // namespace

QString describe(const Selection& selection) {
    QStringList parts;
    if (!selection.edges.empty()) {
        parts << counted(std::ssize(selection.edges), "edge");
    }
    if (!selection.nodes.empty()) {
        parts << counted(std::ssize(selection.nodes), "node");
    }
    if (!selection.links.empty()) {
        parts << counted(std::ssize(selection.links), "offered link");
    }
    return parts.join(" and ");
}

void select_all(Document& document) {
    const Graph& graph = document.graph();
    document.select({indices_below(graph.node_count()), indices_below(graph.edge_count())});
}

void toggle_selection(Document& document, const Selection& items) {
    const Selection& selection = document.selection();
    document.select({toggled(selection.nodes, items.nodes), toggled(selection.edges, items.edges),
                     toggled(selection.links, items.links)});
}

void delete_selection(Document& document) {
    const Selection& selection = document.selection();
    if (selection.nodes.empty() && selection.edges.empty()) {
        return;
    }
    Graph graph = document.graph();
    remove_edges(graph, selection.edges);
    remove_nodes(graph, selection.nodes);
    document.edit("Delete " + describe(selection), std::move(graph));
}

bool can_connect(const Document& document) {
    const std::vector<int>& nodes = document.selection().nodes;
    return nodes.size() == 2 && std::ranges::none_of(document.graph().edges, [&](const Edge& edge) {
               return touches(edge, nodes[0]) && touches(edge, nodes[1]);
           });
}

void connect_selection(Document& document) {
    if (!can_connect(document)) {
        return;
    }
    Graph graph = document.graph();
    Edge link{document.selection().nodes[0], document.selection().nodes[1]};
    for (const Edge& edge : graph.edges) {
        const bool adjacent = touches(edge, link.source) || touches(edge, link.target);
        if (adjacent && (!link.radius || (edge.radius && edge.radius < link.radius))) {
            link.label = edge.label;
            link.radius = edge.radius;
        }
    }
    graph.edges.push_back(std::move(link));
    document.edit("Connect 2 nodes", std::move(graph));
}

void toggle_omega(Document& document, int a, int b) {
    RuleSet rules = document.rules();
    const bool forbid = !rules.omega.forbids(a, b);
    rules.omega.set(a, b, forbid);
    const QString pair = qstr(rules.labels[a].name + " with " + rules.labels[b].name);
    document.edit((forbid ? "Forbid " : "Allow ") + pair, std::move(rules));
}

} // namespace ramify
