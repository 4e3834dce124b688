#pragma once

#include "core/graph/graph.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <functional>
#include <span>

namespace ramify {

/// What Ramify makes of a named value. The coordinates come first, so that they index a position.
enum class Field { x, y, z, label, radius, mean_radius, node_radius, confidence, unit, space, other };

/// The meaning that other programs give this name, in any letter case.
Field field_named(AttributeKey::Owner owner, std::string_view name);

/// The radius that the node itself carries as an attribute.
std::optional<double> node_radius(const Graph& graph, const Node& node);

/// Makes a graph from nodes and edges with named values, as GraphML, tables and polylines hold them. Bad
/// values throw Error.
class GraphBuilder {
public:
    /// Where in the input something stands, in the reader's own terms.
    using Place = std::size_t;

    struct Value {
        int column;
        std::string_view text;
        Place place;
    };
    using Values = std::span<const Value>;

    /// `locate` spells a place for a message: "FILE:LINE".
    GraphBuilder(const std::vector<AttributeKey>& columns, std::function<std::string(Place)> locate);

    void reserve(std::size_t nodes, std::size_t edges);
    bool has_node(std::string_view id) const { return node_index_.contains(id); }

    void describe_graph(Values values);
    void add_node(std::string_view id, Values values, Place place);

    /// Its ends may be added later.
    void add_edge(std::string_view id, std::string_view source, std::string_view target, Values values,
                  Place place);

    /// If no edge has a radius, each gets the mean of its ends'.
    Graph finish() &&;

    [[noreturn]] void fail(Place place, const std::string& cause) const;

private:
    struct Column {
        AttributeKey key;
        Field field = Field::other;
        int kept_as = none; ///< Its index in Graph::keys, if its values are kept as text.
    };

    struct LooseEnd {
        int edge;
        bool is_source;
        std::string id;
        Place place;
    };

    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::optional<double> measure(const Value& value) const;
    std::vector<Attribute> kept(Values values, Place place);
    int end_of_next_edge(std::string_view id, bool is_source, Place place);
    void read_label(Edge& edge, const Value& value);

    std::vector<Column> columns_;
    std::function<std::string(Place)> locate_;
    bool flat_ = true;
    std::string label_type_; ///< Empty until a label is read.
    std::size_t kept_values_ = 0;
    boost::unordered_flat_map<std::string, int, Hash, std::equal_to<>> node_index_;
    std::vector<LooseEnd> loose_ends_;
    Graph graph_;
};

} // namespace ramify
