#include "ui/document/wording.h"

#include "core/io/formats.h"
#include "ui/document/document.h"
#include "ui/text.h"

namespace ramify {

int percent(double confidence) {
    return static_cast<int>(std::lround(100 * confidence));
}

QString describe(const Link& link) {
    return qstr((link.label.empty() ? "" : link.label + " ") + link.source.id +
                (link.partway ? " to a branch" : "–" + link.target.id));
}

QString rounded(double value) {
    return std::abs(value) >= 1000 ? QLocale(QLocale::English).toString(value, 'f', 0)
                                   : QString::number(value, 'g', 4);
}

QString distance(const Graph& graph, std::optional<double> value) {
    return value ? (rounded(*value) + " " + qstr(graph.unit)).trimmed() : "unknown";
}

QString size_of(const Graph& graph) {
    return counted(graph.node_count(), "node") + " and " + counted(graph.edge_count(), "edge");
}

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
    if (!item.links.empty()) {
        const Link& link = content.offered[item.links[0]];
        return ("Offered link " + qstr(link.label)).trimmed() + ", " +
               distance(graph, (link.source.position - link.target.position).norm()) + " long, " +
               QString::number(percent(link.confidence)) + "% confident";
    }
    if (!item.edges.empty()) {
        const Edge& edge = graph.edges[item.edges[0]];
        return qstr(describe(graph, edge)) + ", " + distance(graph, graph.length(edge)) + " long" +
               (edge.radius ? ", radius " + distance(graph, edge.radius) : "");
    }
    if (!item.nodes.empty()) {
        const auto& [id, position, attributes] = graph.nodes[item.nodes[0]];
        return "Node " + qstr(id) + " at " + rounded(position.x()) + ", " + rounded(position.y()) + ", " +
               distance(graph, position.z());
    }
    return {};
}

QString suggested_file(const Source& source, const QString& ending) {
    const Path file = source.file.empty() ? Path(source.name.toStdString()) : source.file;
    return qstr((file.parent_path() / base_name(file)).string()) + ending;
}

} // namespace ramify
