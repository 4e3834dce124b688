#include "core/io/columns.h"

#include "core/graph/graph.h"
#include "core/io/text.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace ramify {
namespace {

template <class Item>
void add_attributes(std::vector<Column>& columns, const Graph& graph, std::span<const Item> items) {
    // Keys that share a name differ in type only, and share a column.
    std::map<std::string, Column> named;
    std::vector<Column*> of_key(graph.keys.size());
    for (std::size_t row = 0; row < items.size(); ++row) {
        for (const Attribute& attribute : items[row].attributes) {
            Column*& column = of_key[attribute.key];
            if (column == nullptr) {
                const AttributeKey& key = graph.keys[attribute.key];
                column = &named.try_emplace(key.name, Column{key.name, key.type}).first->second;
                column->texts.resize(items.size());
                if (column->type != key.type) {
                    column->type =
                        is_number_type(column->type) && is_number_type(key.type) ? "double" : "string";
                }
            }
            column->texts[row] = attribute.value;
        }
    }
    for (Column* column : of_key) {
        if (column != nullptr && !column->texts.empty()) {
            while (std::ranges::count(columns, column->name, &Column::name) > 0) {
                column->name += '_';
            }
            columns.push_back({column->name, column->type, std::exchange(column->texts, {})});
        }
    }
}

} // namespace

void add_graph_columns(std::vector<Column>& columns, const Graph& graph) {
    add_attributes(columns, graph, std::span(&graph, 1));
}

void add_node_columns(std::vector<Column>& columns, const Graph& graph) {
    add_attributes(columns, graph, std::span(graph.nodes));
}

void add_edge_columns(std::vector<Column>& columns, const Graph& graph) {
    for (const auto& [name, member] :
         {std::pair{"radius", &Edge::radius}, {"link_confidence", &Edge::confidence}}) {
        add_if_used(columns, column_of(name, "double", graph.edges, [member](const Edge& edge) {
                        return edge.*member ? number_text(*(edge.*member)) : "";
                    }));
    }
    add_attributes(columns, graph, std::span(graph.edges));
}

void add_if_used(std::vector<Column>& columns, Column column) {
    if (!std::ranges::all_of(column.texts, [](const std::string& text) { return text.empty(); })) {
        columns.push_back(std::move(column));
    }
}

} // namespace ramify
