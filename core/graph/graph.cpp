#include "core/graph/graph.h"

namespace ramify {

double Graph::length(const Edge& edge) const {
    return (nodes[edge.source].position - nodes[edge.target].position).norm();
}

std::string describe(const Graph& graph, const Edge& edge) {
    return (edge.label.empty() ? "edge" : edge.label) + " " + graph.nodes[edge.source].id + "–" +
           graph.nodes[edge.target].id;
}

Vec3 axis_signs(const std::string& from, const std::string& to) {
    const bool opposite = (from == "LPS" && to == "RAS") || (from == "RAS" && to == "LPS");
    return opposite ? Vec3(-1, -1, 1) : Vec3(1, 1, 1);
}

} // namespace ramify
