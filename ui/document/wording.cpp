#include "ui/document/wording.h"

#include "ui/document/document.h"
#include "ui/text.h"

namespace ramify {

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

QString describe_one(const Content& content, const Selection& item) {
    const Graph& graph = *content.graph;
    const auto number = [](double value) { return QString::number(value, 'g', 4); };
    const auto sized = [&](double value) { return (number(value) + " " + qstr(graph.unit)).trimmed(); };
    if (!item.links.empty()) {
        const Link& link = content.offered[item.links[0]];
        return ("Offered link " + qstr(link.label)).trimmed() + ", " +
               sized((link.source.position - link.target.position).norm()) + " long, " +
               QString::number(qRound(100 * link.confidence)) + "% confident";
    }
    if (!item.edges.empty()) {
        const Edge& edge = graph.edges[item.edges[0]];
        return qstr(describe(graph, edge)) + ", " + sized(graph.length(edge)) + " long" +
               (edge.radius ? ", radius " + sized(*edge.radius) : "");
    }
    if (!item.nodes.empty()) {
        const auto& [id, position, attributes] = graph.nodes[item.nodes[0]];
        return "Node " + qstr(id) + " at " + number(position.x()) + ", " + number(position.y()) + ", " +
               sized(position.z());
    }
    return {};
}

} // namespace ramify
