#pragma once

#include "core/graph/edits.h"
#include "core/graph/error.h"
#include "core/graph/graph.h"
#include "core/io/files.h"

#include <QtCore/QTemporaryDir>

#include <tuple>

namespace ramify::test {

/// Nodes "n0", "n1", … along a helix, and edges given as source, target and label.
inline Graph graph_of(int nodes, const std::vector<std::tuple<int, int, std::string>>& edges) {
    Graph graph;
    for (int node = 0; node < nodes; ++node) {
        graph.nodes.push_back({"n" + std::to_string(node), {std::cos(node), std::sin(node), 0.3 * node}});
    }
    for (const auto& [source, target, label] : edges) {
        graph.edges.push_back({source, target, label});
    }
    return graph;
}

/// Samples each edge at about `step`. The new nodes come after the old.
inline Graph densified(Graph graph, double step) {
    for (int e = 0; e < graph.edge_count(); ++e) {
        if (const Edge& edge = graph.edges[e]; graph.length(edge) > 1.5 * step) {
            const Vec3& start = graph.nodes[edge.source].position;
            const Vec3 place = start + step * (graph.nodes[edge.target].position - start).normalized();
            split_edge(graph, e, {"s" + std::to_string(graph.node_count()), place});
        }
    }
    return graph;
}

/// The message of the Error that `action` throws, or "no error".
inline QString error_of(const auto& action) {
    try {
        action();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return "no error";
}

/// A folder that goes away with the test.
class Scratch {
public:
    Path path() const { return folder_.path().toStdString(); }
    Path operator/(const std::string& name) const { return path() / name; }

private:
    QTemporaryDir folder_;
};

} // namespace ramify::test

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
