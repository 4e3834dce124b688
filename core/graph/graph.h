#pragma once

#include <Eigen/Core>

#include <optional>
#include <string>
#include <vector>

namespace ramify {

using Vec3 = Eigen::Vector3d;

/// The index of no node, edge or label.
inline constexpr int none = -1;

/// Declares an attribute that Ramify does not interpret, so that it is written as it was read.
struct AttributeKey {
    enum class Owner { graph, node, edge };

    Owner owner = Owner::node;
    std::string name;
    std::string type = "string"; ///< A GraphML type: boolean, int, long, float, double or string.

    bool operator==(const AttributeKey&) const = default;
};

struct Attribute {
    int key = none; ///< Index into Graph::keys.
    std::string value;

    bool operator==(const Attribute&) const = default;
};

struct Node {
    std::string id; ///< Unique in its graph.
    Vec3 position = Vec3::Zero();
    std::vector<Attribute> attributes;

    bool operator==(const Node&) const = default;
};

struct Edge {
    int source = none;
    int target = none;
    std::string label; ///< Empty when the edge has none.
    std::optional<double> radius;
    std::optional<double> confidence; ///< For a link that completion added: the chance that it is real.
    std::string id;                   ///< Empty when the file gave none.
    std::vector<Attribute> attributes;

    int other_end(int node) const { return node == source ? target : source; }
    bool operator==(const Edge&) const = default;
};

/// An undirected multigraph in its file's coordinates. Self-loops and parallel edges are allowed.
struct Graph {
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    std::string unit;  ///< Such as "mm"; empty when unknown.
    std::string space; ///< "LPS" or "RAS"; anything else counts as unknown.
    std::vector<AttributeKey> keys;
    std::vector<Attribute> attributes;

    int node_count() const { return static_cast<int>(nodes.size()); }
    int edge_count() const { return static_cast<int>(edges.size()); }
    double length(const Edge& edge) const;
    bool operator==(const Graph&) const = default;
};

/// Names an edge for a person: "L-ICA n3–n7".
std::string describe(const Graph& graph, const Edge& edge);

/// Multiplies, axis by axis, a position in the space `from` into the space `to`. All ones if either is
/// unknown.
Vec3 axis_signs(const std::string& from, const std::string& to);

} // namespace ramify
