#include "core/io/graph_builder.h"

#include "core/graph/error.h"
#include "core/io/limits.h"
#include "core/io/text.h"

#include <algorithm>
#include <array>
#include <map>

namespace ramify {
namespace {

using Owner = AttributeKey::Owner;

struct KnownName {
    Owner owner;
    std::string_view name;
    Field field;
};

/// Where a file has two names for one field, the one listed first counts. `r` is not here: it is Gephi's red.
constexpr auto known_names = std::to_array<KnownName>({
    {Owner::node, "x", Field::x},
    {Owner::node, "y", Field::y},
    {Owner::node, "z", Field::z},
    {Owner::node, "pos_x", Field::x},
    {Owner::node, "pos_y", Field::y},
    {Owner::node, "pos_z", Field::z},
    {Owner::node, "radius", Field::node_radius},
    {Owner::node, "maximuminscribedsphereradius", Field::node_radius},
    {Owner::node, "v_radius", Field::node_radius},
    {Owner::edge, "label", Field::label},
    {Owner::edge, "labels", Field::label},
    {Owner::edge, "edge label", Field::label},
    {Owner::edge, "radius", Field::radius},
    {Owner::edge, "radius_avg", Field::mean_radius},
    {Owner::edge, "avgradiusavg", Field::mean_radius},
    {Owner::edge, "link_confidence", Field::confidence},
    {Owner::graph, "unit", Field::unit},
    {Owner::graph, "space", Field::space},
});

std::size_t rank_of(Owner owner, std::string_view name) {
    const std::string lower = lower_case(name);
    return std::ranges::find_if(
               known_names,
               [&](const KnownName& known) { return known.owner == owner && known.name == lower; }) -
           known_names.begin();
}

bool is_kept(Field field) {
    return field == Field::other || field == Field::mean_radius || field == Field::node_radius;
}

void take_radii_from_nodes(Graph& graph) {
    if (std::ranges::any_of(graph.edges, [](const Edge& edge) { return edge.radius.has_value(); })) {
        return;
    }
    std::vector<std::optional<double>> radii;
    radii.reserve(graph.nodes.size());
    for (const Node& node : graph.nodes) {
        radii.push_back(node_radius(graph, node));
    }
    for (Edge& edge : graph.edges) {
        const std::optional<double> first = radii[edge.source];
        const std::optional<double> second = radii[edge.target];
        edge.radius = first && second ? (*first + *second) / 2 : first ? first : second;
    }
}

} // namespace

Field field_named(Owner owner, std::string_view name) {
    const std::size_t rank = rank_of(owner, name);
    return rank < known_names.size() ? known_names.at(rank).field : Field::other;
}

std::optional<double> node_radius(const Graph& graph, const Node& node) {
    for (const Attribute& attribute : node.attributes) {
        if (field_named(Owner::node, graph.keys[attribute.key].name) == Field::node_radius) {
            if (const auto radius = to_number(trimmed(attribute.value));
                radius >= 0 && radius <= limits::measure) {
                return radius;
            }
        }
    }
    return std::nullopt;
}

GraphBuilder::GraphBuilder(const std::vector<AttributeKey>& columns, std::function<std::string(Place)> locate)
    : locate_(std::move(locate)) {
    limits::require(columns.size(), limits::attribute_names, "attribute names", locate_(0));
    // networkx declares a name once for each type that its values have. Another spelling is another
    // attribute, and must not overwrite the first.
    std::map<Field, AttributeKey> chosen;
    for (const AttributeKey& key : columns) {
        AttributeKey& best = chosen.try_emplace(field_named(key.owner, key.name), key).first->second;
        if (rank_of(key.owner, key.name) < rank_of(best.owner, best.name)) {
            best = key;
        }
    }
    for (const AttributeKey& key : columns) {
        const Field field = field_named(key.owner, key.name);
        Column& column = columns_.emplace_back();
        column.field = chosen.at(field).name == key.name ? field : Field::other;
        if (is_kept(column.field)) {
            column.kept_as = static_cast<int>(graph_.keys.size());
            std::string& name = graph_.keys.emplace_back(key).name;
            // The field will be written under its first name, so the spelling that lost must give that up.
            if (!is_kept(field) && name == std::ranges::find(known_names, field, &KnownName::field)->name) {
                while (std::ranges::count(columns, name, &AttributeKey::name) > 0) {
                    name += '_';
                }
            }
        }
        column.key = key;
    }
    flat_ = !chosen.contains(Field::z);
}

void GraphBuilder::reserve(std::size_t nodes, std::size_t edges) {
    limits::require(nodes, limits::nodes, "nodes", locate_(0));
    limits::require(edges, limits::edges, "edges", locate_(0));
    graph_.nodes.reserve(nodes);
    graph_.edges.reserve(edges);
    node_index_.reserve(nodes);
}

void GraphBuilder::fail(Place place, const std::string& cause) const {
    throw Error(locate_(place) + ": " + cause);
}

std::optional<double> GraphBuilder::measure(const Value& value) const {
    try {
        return read_measure(value.text, columns_[value.column].key.name);
    } catch (const Error& error) {
        fail(value.place, error.what());
    }
}

std::vector<Attribute> GraphBuilder::kept(Values values, Place place) {
    std::vector<Attribute> attributes;
    attributes.reserve(std::ranges::count_if(
        values, [&](const Value& value) { return columns_[value.column].kept_as != none; }));
    for (const Value& value : values) {
        if (const int key = columns_[value.column].kept_as; key != none) {
            attributes.push_back({key, std::string(value.text)});
            // A long default would otherwise be copied to every node without counting for more.
            kept_values_ += 1 + value.text.size() / sizeof(Attribute);
        }
    }
    if (kept_values_ > limits::attribute_values) {
        limits::require(kept_values_, limits::attribute_values, "attribute values", locate_(place));
    }
    return attributes;
}

void GraphBuilder::describe_graph(Values values) {
    std::ranges::move(kept(values, 0), std::back_inserter(graph_.attributes));
    for (const Value& value : values) {
        const std::string_view text = trimmed(value.text);
        if (columns_[value.column].field == Field::unit) {
            graph_.unit = text;
        } else if (columns_[value.column].field == Field::space) {
            graph_.space = space_named(text);
        }
    }
}

void GraphBuilder::add_node(std::string_view id, Values values, Place place) {
    if (!node_index_.emplace(id, graph_.node_count()).second) {
        fail(place, "two nodes have the id " + quote(id));
    }
    std::array<std::optional<double>, 3> position;
    for (const Value& value : values) {
        if (const Field field = columns_[value.column].field; field <= Field::z) {
            position.at(static_cast<std::size_t>(field)) = measure(value);
        }
    }
    Node& node = graph_.nodes.emplace_back(Node{std::string(id), Vec3::Zero(), kept(values, place)});
    for (int axis = 0; axis < (flat_ ? 2 : 3); ++axis) {
        if (!position.at(axis)) {
            fail(place, "node " + quote(id) + " has no number for its " + "xyz"[axis] +
                            " coordinate; nodes need the attributes x, y and z");
        }
        node.position[axis] = *position.at(axis);
    }
}

int GraphBuilder::end_of_next_edge(std::string_view id, bool is_source, Place place) {
    if (const auto found = node_index_.find(id); found != node_index_.end()) {
        return found->second;
    }
    loose_ends_.push_back({graph_.edge_count(), is_source, std::string(id), place});
    return none;
}

void GraphBuilder::read_label(Edge& edge, const Value& value) {
    const std::string& type = columns_[value.column].key.type;
    const bool numeric = is_number_type(type);
    edge.label = numeric && is_missing(value.text) ? "" : trimmed(value.text);
    if (!edge.label.empty() && label_type_ != type) {
        label_type_ = label_type_.empty() && numeric ? type : "string";
    }
}

void GraphBuilder::add_edge(std::string_view id, std::string_view source, std::string_view target,
                            Values values, Place place) {
    Edge edge{.source = end_of_next_edge(source, true, place),
              .target = end_of_next_edge(target, false, place),
              .id = std::string(id),
              .attributes = kept(values, place)};
    for (const Value& value : values) {
        const Column& column = columns_[value.column];
        if (column.field == Field::label) {
            read_label(edge, value);
        } else if (column.field == Field::confidence) {
            edge.confidence = measure(value);
        } else if (column.field == Field::radius || (column.field == Field::mean_radius && !edge.radius)) {
            const std::optional<double> radius = measure(value);
            // Voreen gives -1 as the mean radius of a branch that it could not measure.
            if (radius.value_or(0) < 0 && (column.field == Field::radius || radius != -1)) {
                fail(value.place, column.key.name + " is negative");
            }
            edge.radius = radius >= 0 ? radius : edge.radius;
        }
    }
    graph_.edges.push_back(std::move(edge));
}

Graph GraphBuilder::finish() && {
    reserve(graph_.nodes.size(), graph_.edges.size());
    for (const LooseEnd& end : loose_ends_) {
        const auto found = node_index_.find(end.id);
        if (found == node_index_.end()) {
            fail(end.place, (end.is_source ? "the source of an edge is " : "the target of an edge is ") +
                                quote(end.id) + ", but no node has that id");
        }
        Edge& edge = graph_.edges[end.edge];
        (end.is_source ? edge.source : edge.target) = found->second;
    }
    take_radii_from_nodes(graph_);
    if (is_number_type(label_type_)) {
        graph_.keys.push_back({Owner::edge, "label", label_type_});
    }
    return std::move(graph_);
}

} // namespace ramify
