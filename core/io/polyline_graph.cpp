#include "core/io/polyline_graph.h"

#include "core/graph/error.h"
#include "core/io/graph_builder.h"
#include "core/io/labels.h"
#include "core/io/limits.h"
#include "core/io/text.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>

namespace ramify {
namespace {

using Owner = AttributeKey::Owner;

std::optional<Column> take(std::vector<Column>& columns, const std::string& name) {
    const auto found = std::ranges::find(columns, name, &Column::name);
    if (found == columns.end()) {
        return std::nullopt;
    }
    Column column = std::move(*found);
    columns.erase(found);
    return column;
}

class Conversion {
public:
    Conversion(Polylines lines, const std::string& file_name)
        : lines_(std::move(lines)), file_name_(file_name) {}

    LoadedGraph run() && {
        take_ids();
        if (lines_.lengths.empty() && !node_ids_) {
            throw Error(file_name_ + (lines_.other_cells > 0
                                          ? ": the file holds a surface or a solid, and no centrelines"
                                          : ": the file holds no lines"));
        }
        limits::require(lines_.points.size(), limits::nodes, "points", file_name_);
        limits::require(lines_.path.size(), 2 * limits::edges, "points along lines", file_name_);
        GraphBuilder builder(keys(), [&](GraphBuilder::Place) { return file_name_; });
        values_.clear();
        add_values(lines_.file_data, first_file_key(), 0);
        builder.describe_graph(values_);
        add_nodes(builder);
        add_edges(builder);
        LoadedGraph loaded{std::move(builder).finish()};
        if (lines_.other_cells > 0) {
            loaded.warnings.push_back(file_name_ + ": only its lines are read, and not its faces");
        }
        return loaded;
    }

private:
    int first_line_key() const { return 3 + static_cast<int>(lines_.point_data.size()); }
    int first_file_key() const { return first_line_key() + static_cast<int>(lines_.line_data.size()); }

    void take_ids() {
        const auto ids = std::ranges::find(lines_.point_data, "node_id", &Column::name);
        // Appending two files in another program repeats ids, which are then just values.
        if (ids != lines_.point_data.end() && ids->type == "string" &&
            boost::unordered_flat_set<std::string_view>(ids->texts.begin(), ids->texts.end()).size() ==
                ids->texts.size()) {
            node_ids_ = take(lines_.point_data, "node_id");
            edge_ids_ = take(lines_.line_data, "edge_id");
            if (std::ranges::count(lines_.line_data, "label", &Column::name) > 0) {
                take(lines_.line_data, "labels");
            }
        }
    }

    std::vector<AttributeKey> keys() const {
        std::vector<AttributeKey> keys{{Owner::node, "x"}, {Owner::node, "y"}, {Owner::node, "z"}};
        for (const auto& [owner, columns] : {std::pair{Owner::node, &lines_.point_data},
                                             {Owner::edge, &lines_.line_data},
                                             {Owner::graph, &lines_.file_data}}) {
            for (const Column& column : *columns) {
                const auto is_bad = [](const std::string& text) {
                    return find_bad_utf8(text) != std::string::npos;
                };
                if (is_bad(column.name) || std::ranges::any_of(column.texts, is_bad)) {
                    throw Error(file_name_ + ": the text in " + quote(column.name) + " is not UTF-8");
                }
                const bool is_axis = owner == Owner::node && field_named(owner, column.name) <= Field::z;
                keys.push_back(
                    {owner, column.name + (is_axis && column.name.size() == 1 ? "_" : ""), column.type});
            }
        }
        return keys;
    }

    void add_values(const std::vector<Column>& columns, int key, std::size_t row) {
        for (const Column& column : columns) {
            if (!column.texts[row].empty()) {
                values_.push_back({key, column.texts[row], 0});
            }
            ++key;
        }
    }

    std::string id_of(std::size_t point) const {
        return node_ids_ ? node_ids_->texts[point] : std::to_string(point);
    }

    /// In a file of single segments every point is a node. Among curves, a point on none is left over.
    std::vector<bool> points_in_use() const {
        const bool segments = std::ranges::count(lines_.lengths, 2) == std::ssize(lines_.lengths);
        std::vector<bool> used(lines_.points.size(), node_ids_ || (segments && lines_.other_cells == 0));
        for (const std::vector<std::int64_t>* points : {&lines_.path, &lines_.marked}) {
            for (const std::int64_t point : *points) {
                if (point < 0 || point >= std::ssize(used)) {
                    throw Error(file_name_ + ": a line uses point " + std::to_string(point) +
                                ", but the file has " + counted(used.size(), "point"));
                }
                used[point] = true;
            }
        }
        return used;
    }

    void add_nodes(GraphBuilder& builder) {
        const std::vector<bool> used = points_in_use();
        boost::unordered_flat_map<std::array<double, 3>, std::size_t> first_at;
        welded_.resize(used.size());
        for (std::size_t point = 0; point < used.size(); ++point) {
            const std::array<double, 3>& position = lines_.points[point];
            welded_[point] =
                node_ids_ || !used[point] ? point : first_at.try_emplace(position, point).first->second;
            if (used[point] && welded_[point] == point) {
                const std::array digits{number_text(position[0]), number_text(position[1]),
                                        number_text(position[2])};
                values_ = {{0, digits[0], 0}, {1, digits[1], 0}, {2, digits[2], 0}};
                add_values(lines_.point_data, 3, point);
                builder.add_node(id_of(point), values_, 0);
            }
        }
    }

    void add_edges(GraphBuilder& builder) {
        // Two single segments between the same points are parallel branches if their radii differ.
        const auto radii = std::ranges::find(lines_.line_data, Field::radius, [](const Column& column) {
            return field_named(Owner::edge, column.name);
        });
        boost::unordered_flat_set<std::tuple<std::size_t, std::size_t, std::string_view>> seen;
        std::size_t start = 0;
        for (std::size_t line = 0; line < lines_.lengths.size(); start += lines_.lengths[line++]) {
            values_.clear();
            add_values(lines_.line_data, first_line_key(), line);
            const std::string_view radius = radii != lines_.line_data.end() && lines_.lengths[line] == 2
                                                ? radii->texts[line]
                                                : std::string_view();
            for (std::int64_t i = 1; i < lines_.lengths[line]; ++i) {
                const std::size_t a = welded_[lines_.path[start + i - 1]];
                const std::size_t b = welded_[lines_.path[start + i]];
                if (node_ids_ || (a != b && seen.emplace(std::min(a, b), std::max(a, b), radius).second)) {
                    builder.add_edge(edge_ids_ && i == 1 ? edge_ids_->texts[line] : "", id_of(a), id_of(b),
                                     values_, 0);
                }
            }
        }
    }

    Polylines lines_;
    const std::string& file_name_;
    std::optional<Column> node_ids_;
    std::optional<Column> edge_ids_;
    std::vector<std::size_t> welded_; ///< For each point, the first that equals it.
    std::vector<GraphBuilder::Value> values_;
};

} // namespace

LoadedGraph from_polylines(Polylines lines, const std::string& file_name) {
    return Conversion(std::move(lines), file_name).run();
}

Polylines to_polylines(const Graph& graph, const std::optional<RuleSet>& rules) {
    Polylines lines{.lengths = std::vector<std::int64_t>(graph.edges.size(), 2)};
    for (const Node& node : graph.nodes) {
        lines.points.push_back({node.position.x(), node.position.y(), node.position.z()});
    }
    for (const Edge& edge : graph.edges) {
        lines.path.insert(lines.path.end(), {edge.source, edge.target});
    }
    lines.point_data = {
        column_of("node_id", "string", graph.nodes, [](const Node& node) { return node.id; })};
    add_node_columns(lines.point_data, graph);

    const bool all_numbered = std::ranges::all_of(
        graph.edges, [&](const Edge& edge) { return edge.label.empty() || label_number(edge.label, rules); });
    const bool all_labelled =
        std::ranges::none_of(graph.edges, [](const Edge& edge) { return edge.label.empty(); });
    if (!all_numbered || !all_labelled || label_type(graph, rules) == "string") {
        add_if_used(lines.line_data,
                    column_of("label", "string", graph.edges, [](const Edge& edge) { return edge.label; }));
    }
    if (all_numbered &&
        std::ranges::any_of(graph.edges, [](const Edge& edge) { return !edge.label.empty(); })) {
        lines.line_data.push_back(column_of("labels", "long", graph.edges, [&](const Edge& edge) {
            return std::to_string(label_number(edge.label, rules).value_or(0));
        }));
    }
    add_if_used(lines.line_data,
                column_of("edge_id", "string", graph.edges, [](const Edge& edge) { return edge.id; }));
    add_edge_columns(lines.line_data, graph);

    add_if_used(lines.file_data, {"unit", "string", {graph.unit}});
    add_if_used(lines.file_data, {"SPACE", "string", {graph.space}}); // As Slicer spells it.
    add_graph_columns(lines.file_data, graph);
    return lines;
}

} // namespace ramify
