#include "core/io/swc.h"

#include "core/graph/error.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <array>
#include <charconv>
#include <cmath>

namespace ramify {
namespace {

constexpr std::array column_names{"id", "type", "x", "y", "z", "radius", "parent"};

struct Row {
    int line;
    long id;
    long type;
    Vec3 position;
    double radius;
    long parent;
    std::string radius_text;
};

std::string type_name(long type) {
    static constexpr std::array names{"", "soma", "axon", "basal dendrite", "apical dendrite"};
    return type >= 0 && type < std::ssize(names) ? names.at(type) : std::to_string(type);
}

std::string_view next_word(std::string_view& rest) {
    constexpr std::string_view blanks = " \t";
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(blanks)));
    const std::string_view word = rest.substr(0, rest.find_first_of(blanks));
    rest.remove_prefix(word.size());
    return word;
}

/// Columns after the seventh are extensions of single programs, and are passed over.
Row parse_row(std::string_view rest, int line) {
    std::array<double, column_names.size()> values{};
    std::string_view radius_text;
    for (std::size_t column = 0; column < values.size(); ++column) {
        const std::string_view word = next_word(rest);
        const std::string name = column_names.at(column);
        if (word.empty()) {
            throw Error("the line ends before its " + name +
                        "; SWC has seven columns, separated by spaces or tabs");
        }
        double& value = values.at(column);
        const auto [end, error] = std::from_chars(word.begin() + (word[0] == '+' ? 1 : 0), word.end(), value);
        const bool whole = column < 2 || column == 6; // Some programs write these as 1.0.
        if (error != std::errc{} || end != word.end() || !(std::abs(value) < 1e15) ||
            (whole && value != std::floor(value))) {
            throw Error(name + " is '" + std::string(word.substr(0, 40)) + "', which is not a " +
                        (whole ? "whole" : "finite") + " number");
        }
        radius_text = column == 5 ? word : radius_text;
    }
    return {line,      std::lround(values[0]), std::lround(values[1]),  Vec3(&values[2]),
            values[5], std::lround(values[6]), std::string(radius_text)};
}

std::vector<Row> parse_rows(std::string_view text, const std::string& file_name) {
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.remove_prefix(3);
    }
    if (text.find('\0') != std::string_view::npos) {
        throw Error(file_name + ": the text is not UTF-8; save the file as UTF-8");
    }
    std::vector<Row> rows;
    for (int line = 1; !text.empty(); ++line) {
        std::string_view content = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(content.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
        content = content.substr(0, content.find('#'));
        if (content.find_first_not_of(" \t") == std::string_view::npos) {
            continue;
        }
        try {
            rows.push_back(parse_row(content, line));
        } catch (const Error& error) {
            throw Error(file_name + ":" + std::to_string(line) + ": " + error.what());
        }
    }
    if (rows.empty()) {
        throw Error(file_name + ": the file holds no points");
    }
    return rows;
}

} // namespace

LoadedGraph parse_swc(std::string_view text, const std::string& file_name) {
    const std::vector<Row> rows = parse_rows(text, file_name);
    const auto at = [&](const Row& row) { return file_name + ":" + std::to_string(row.line) + ": "; };
    LoadedGraph loaded{{.keys = {{AttributeKey::Owner::node, "type", "long"},
                                 {AttributeKey::Owner::node, "radius", "double"}}}};
    Graph& graph = loaded.graph;
    boost::unordered_flat_map<long, int> index;
    for (const Row& row : rows) {
        if (!index.emplace(row.id, graph.node_count()).second) {
            throw Error(at(row) + "two points have the id " + std::to_string(row.id));
        }
        graph.nodes.push_back(
            {std::to_string(row.id), row.position, {{0, std::to_string(row.type)}, {1, row.radius_text}}});
    }
    for (const Row& row : rows) {
        if (const auto parent = index.find(row.parent); row.parent >= 0 && parent != index.end()) {
            graph.edges.push_back({parent->second, index.at(row.id), type_name(row.type),
                                   row.radius >= 0 ? std::optional(row.radius) : std::nullopt});
        } else if (row.parent > 0) {
            loaded.warnings.push_back(at(row) + "no point has the parent's id " + std::to_string(row.parent) +
                                      ", so this one is a root");
        }
    }
    return loaded;
}

} // namespace ramify
