#include "core/io/graph_tables.h"

#include "core/graph/error.h"
#include "core/io/columns.h"
#include "core/io/csv.h"
#include "core/io/graph_builder.h"
#include "core/io/labels.h"
#include "core/io/limits.h"
#include "core/io/table.h"
#include "core/io/text.h"

#include <algorithm>
#include <array>

namespace ramify {
namespace {

using Owner = AttributeKey::Owner;
using Headings = std::vector<Table::Heading>;

// Best first, in lower case and without the marks between words.
constexpr std::array node_ids{"id", "nodeid", "node", "index", "name", "", "unnamed0"};
constexpr std::array edge_ids{"id", "edgeid"};
constexpr std::array sources{"source", "node1id",   "sourceid", "node1", "from",
                             "src",    "startnode", "start",    "u"};
constexpr std::array targets{"target", "node2id", "targetid", "node2", "to", "dst", "endnode", "end", "v"};

int find_column(const Headings& headings, std::span<const char* const> names) {
    for (const std::string_view name : names) {
        // pandas leaves the heading of its index empty, and only the first column can be that.
        for (int c = 0; c < (name.empty() ? 1 : std::ssize(headings)); ++c) {
            std::string plain = lower_case(headings[c].name);
            std::erase_if(plain,
                          [](char mark) { return mark == ' ' || mark == '_' || mark == '-' || mark == ':'; });
            if (plain == name) {
                return c;
            }
        }
    }
    return none;
}

int find_field(const Headings& headings, Owner owner, Field field) {
    const auto found = std::ranges::find(
        headings, field, [&](const Table::Heading& heading) { return field_named(owner, heading.name); });
    return found == headings.end() ? none : static_cast<int>(found - headings.begin());
}

Table::Layout layout_of(Owner owner) {
    const auto is_measure = [owner](const std::string& name) {
        const Field field = field_named(owner, name);
        return field != Field::other && field != Field::label;
    };
    if (owner == Owner::node) {
        return {[](const Headings& headings) {
                    return find_column(headings, node_ids) != none &&
                           find_field(headings, Owner::node, Field::x) != none &&
                           find_field(headings, Owner::node, Field::y) != none;
                },
                is_measure, "id, x, y and z", limits::nodes};
    }
    return {[](const Headings& headings) {
                return find_column(headings, sources) != none && find_column(headings, targets) != none;
            },
            is_measure, "source and target", limits::edges};
}

/// The columns of one table that hold values, and the builder's number for each.
class ValueColumns {
public:
    ValueColumns(const Table& table, Owner owner, std::initializer_list<int> others,
                 std::vector<AttributeKey>& keys) {
        for (int c = 0; c < std::ssize(table.headings()); ++c) {
            if (const Table::Heading& heading = table.headings()[c];
                !heading.name.empty() && std::ranges::count(others, c) == 0) {
                columns_.push_back({c, static_cast<int>(keys.size()), is_number_type(heading.type)});
                keys.push_back({owner, heading.name, heading.type});
            }
        }
    }

    GraphBuilder::Values of(const Table::Row& row, GraphBuilder::Place place) {
        values_.clear();
        for (const auto& [in_table, in_builder, numeric] : columns_) {
            if (numeric ? !is_missing(row[in_table]) : !row[in_table].empty()) {
                values_.push_back({in_builder, row[in_table], place});
            }
        }
        return values_;
    }

private:
    struct Link {
        int in_table;
        int in_builder;
        bool numeric;
    };

    std::vector<Link> columns_;
    std::vector<GraphBuilder::Value> values_;
};

/// The column for the graph's unit or space, and its value. One whose rows disagree is left to the nodes.
std::pair<int, std::string> constant_column(const Table& table, Field field, const std::string& file_name,
                                            std::vector<std::string>& warnings) {
    const int column = find_field(table.headings(), Owner::graph, field);
    std::string value;
    bool constant = column != none;
    if (constant) {
        table.for_each_row([&](const Table::Row& row, std::size_t line) {
            if (value.empty()) {
                value = row[column];
            } else if (constant && !row[column].empty() && lower_case(row[column]) != lower_case(value)) {
                constant = false;
                warnings.push_back(file_name + ":" + std::to_string(line) + ": the " +
                                   table.headings()[column].name + " is both " + quote(value) + " and " +
                                   quote(row[column]) + ", so the graph's is unknown");
            }
        });
    }
    return constant ? std::pair{column, value} : std::pair{none, std::string()};
}

/// A column of ids with a gap in it comes out of pandas as 3.0, and so may one table but not the other.
std::string spelled_as_node(const std::string& id, const GraphBuilder& builder) {
    if (const std::optional<long> number = to_whole_number(id); number && !builder.has_node(id)) {
        for (const char* ending : {"", ".0"}) {
            if (const std::string other = std::to_string(*number) + ending; builder.has_node(other)) {
                return other;
            }
        }
    }
    return id;
}

/// A spreadsheet's row of totals has all that a node needs, except for edges.
bool ends_in_totals(const Graph& graph) {
    static constexpr std::array words{"total", "totals", "grand total", "sum",
                                      "summe", "gesamt", "mean",        "average"};
    const int last = graph.node_count() - 1;
    return last > 0 && std::ranges::count(words, lower_case(graph.nodes[last].id)) > 0 &&
           std::ranges::none_of(graph.edges,
                                [&](const Edge& edge) { return std::max(edge.source, edge.target) == last; });
}

std::string to_table(const std::vector<Column>& columns) {
    CsvWriter table;
    for (const Column& column : columns) {
        table.text(column.name);
    }
    table.end_row();
    for (std::size_t row = 0; row < columns[0].texts.size(); ++row) {
        for (const Column& column : columns) {
            table.text(column.texts[row]);
        }
        table.end_row();
    }
    return table.str();
}

} // namespace

LoadedGraph parse_tables(const TableText& nodes, const TableText& edges) {
    const Table node_table(nodes.text, nodes.file_name, layout_of(Owner::node));
    const Table edge_table(edges.text, edges.file_name, layout_of(Owner::edge));
    const int node_id = find_column(node_table.headings(), node_ids);
    const int edge_id = find_column(edge_table.headings(), edge_ids);
    const int source = find_column(edge_table.headings(), sources);
    const int target = find_column(edge_table.headings(), targets);
    std::vector<std::string> warnings;
    const auto [unit_column, unit] = constant_column(node_table, Field::unit, nodes.file_name, warnings);
    const auto [space_column, space] = constant_column(node_table, Field::space, nodes.file_name, warnings);
    std::vector<AttributeKey> keys;
    ValueColumns node_values(node_table, Owner::node, {node_id, unit_column, space_column}, keys);
    ValueColumns edge_values(edge_table, Owner::edge, {edge_id, source, target}, keys);

    // Twice the line, and one more in the table of edges.
    GraphBuilder builder(keys, [&](GraphBuilder::Place place) {
        return (place % 2 == 0 ? nodes : edges).file_name +
               (place > 1 ? ":" + std::to_string(place / 2) : "");
    });
    builder.reserve(node_table.row_count(), edge_table.row_count());
    node_table.for_each_row([&](const Table::Row& row, std::size_t line) {
        if (row[node_id].empty()) {
            builder.fail(2 * line, "a node has no id");
        }
        builder.add_node(row[node_id], node_values.of(row, 2 * line), 2 * line);
    });
    edge_table.for_each_row([&](const Table::Row& row, std::size_t line) {
        builder.add_edge(edge_id == none ? "" : row[edge_id], spelled_as_node(row[source], builder),
                         spelled_as_node(row[target], builder), edge_values.of(row, 2 * line + 1),
                         2 * line + 1);
    });
    Graph graph = std::move(builder).finish();
    if (ends_in_totals(graph)) {
        throw Error(nodes.file_name + ": the last row, " + quote(graph.nodes.back().id) +
                    ", is no node; delete it");
    }
    graph.unit = unit.empty()
                     ? node_table.headings()[find_field(node_table.headings(), Owner::node, Field::x)].unit
                     : unit;
    graph.space = space_named(space);
    return {std::move(graph), std::move(warnings)};
}

std::pair<std::string, std::string> to_tables(const Graph& graph, const std::optional<RuleSet>& rules) {
    std::vector nodes{column_of("id", "string", graph.nodes, [](const Node& node) { return node.id; })};
    for (int axis = 0; axis < 3; ++axis) {
        nodes.push_back(column_of({"xyz"[axis]}, "double", graph.nodes,
                                  [&](const Node& node) { return number_text(node.position[axis]); }));
    }
    add_if_used(nodes, {"unit", "string", std::vector(graph.nodes.size(), graph.unit)});
    add_if_used(nodes, {"space", "string", std::vector(graph.nodes.size(), graph.space)});
    add_node_columns(nodes, graph);

    const std::string type = label_type(graph, rules);
    std::vector edges{column_of("source", "string", graph.edges,
                                [&](const Edge& edge) { return graph.nodes[edge.source].id; }),
                      column_of("target", "string", graph.edges,
                                [&](const Edge& edge) { return graph.nodes[edge.target].id; }),
                      column_of("label", type, graph.edges,
                                [&](const Edge& edge) { return written_label(edge.label, type, rules); })};
    add_if_used(edges, column_of("id", "string", graph.edges, [](const Edge& edge) { return edge.id; }));
    add_edge_columns(edges, graph);
    return {to_table(nodes), to_table(edges)};
}

} // namespace ramify
