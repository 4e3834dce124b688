#pragma once

#include <string>
#include <vector>

namespace ramify {

/// One value for each row of a table, or for each point or line of a VTK file.
struct Column {
    std::string name;
    std::string type = "string";    ///< A GraphML type.
    std::vector<std::string> texts; ///< Empty where a value is missing.
};

struct Graph;

// Each of these appends a column for each attribute name, so that what the format adds of its own comes
// first. An attribute whose name is taken gets an underscore after it.
void add_graph_columns(std::vector<Column>& columns, const Graph& graph);
void add_node_columns(std::vector<Column>& columns, const Graph& graph);

/// Adds `radius` and `link_confidence` too, if any edge has one.
void add_edge_columns(std::vector<Column>& columns, const Graph& graph);

/// The text that `get` gives for each item.
Column column_of(std::string name, std::string type, const auto& items, const auto& get) {
    Column column{std::move(name), std::move(type)};
    column.texts.reserve(items.size());
    for (const auto& item : items) {
        column.texts.emplace_back(get(item));
    }
    return column;
}

/// Appends the column unless all its values are missing.
void add_if_used(std::vector<Column>& columns, Column column);

} // namespace ramify
