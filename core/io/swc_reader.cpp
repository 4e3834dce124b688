#include "core/graph/error.h"
#include "core/io/limits.h"
#include "core/io/swc.h"
#include "core/io/text.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace ramify {
namespace {

constexpr std::array column_names{"id", "type", "x", "y", "z", "radius", "parent"};
constexpr std::size_t most_warnings = 10;

struct Row {
    std::size_t line;
    long id;
    long type;
    Vec3 position;
    std::optional<double> radius;
    long parent;
};

/// navis and spreadsheets put commas or semicolons between the columns.
std::string_view separators_in(std::string_view line) {
    const auto has_six = [&](char mark) { return std::ranges::count(line, mark) >= 6; };
    return has_six(';') ? " \t;" : has_six(',') ? " \t," : " \t";
}

std::string_view next_word(std::string_view& rest, std::string_view separators) {
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(separators)));
    const std::string_view word = rest.substr(0, rest.find_first_of(separators));
    rest.remove_prefix(word.size());
    return word;
}

/// Columns after the seventh are extensions of single programs, and are passed over.
Row parse_row(std::string_view rest, std::size_t line) {
    const std::string_view separators = separators_in(rest);
    std::array<double, column_names.size()> values{};
    for (std::size_t column = 0; column < values.size(); ++column) {
        const std::string_view word = next_word(rest, separators);
        const std::string name = column_names.at(column);
        if (word.empty()) {
            throw Error("the line ends before its " + name +
                        "; SWC has seven columns, separated by spaces or tabs");
        }
        const bool whole = column < 2 || column == 6; // Some programs write these as 1.0.
        const std::optional<double> value =
            whole ? std::optional<double>(to_whole_number(word)) : read_measure(word, name);
        if (!value && name != "radius") {
            throw Error(name + " is " + quote(word) + ", which is not a " + (whole ? "whole" : "finite") +
                        " number");
        }
        values.at(column) = value.value_or(-1);
    }
    return {line,
            std::lround(values[0]),
            std::lround(values[1]),
            Vec3(&values[2]),
            values[5] >= 0 ? std::optional(values[5]) : std::nullopt,
            std::lround(values[6])};
}

class Reader {
public:
    Reader(const std::string& file_name, const std::optional<RuleSet>& rules) : file_name_(file_name) {
        for (long type = 0; type < std::ssize(swc_types); ++type) {
            const std::string_view name = swc_types.at(type);
            if (!rules || rules->find(name) != none || rules->find(std::to_string(type)) == none) {
                labels_[type] = name;
            }
        }
    }

    LoadedGraph read(std::string_view text) && {
        if (text.find('\0') != std::string_view::npos) {
            throw Error(file_name_ + ": the text is not UTF-8; save the file as UTF-8");
        }
        // Comments may be in any encoding.
        text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        limits::require(count_points(text), limits::nodes, "points", file_name_);
        read_lines(text);
        add_nodes();
        add_edges();
        return std::move(loaded_);
    }

private:
    std::string at(std::size_t line) const { return file_name_ + ":" + std::to_string(line) + ": "; }

    static bool is_point(std::string_view line) { return !line.empty() && line[0] != '#'; }

    static std::size_t count_points(std::string_view text) {
        std::size_t count = 0;
        while (!text.empty()) {
            count += is_point(trimmed(take_line(text))) ? 1 : 0;
        }
        return count;
    }

    void read_lines(std::string_view text) {
        for (std::size_t number = 1; !text.empty(); ++number) {
            const std::string_view line = trimmed(take_line(text));
            try {
                if (is_point(line)) {
                    rows_.push_back(parse_row(line.substr(0, line.find('#')), number));
                } else if (find_bad_utf8(line) == std::string_view::npos) {
                    read_comment(line);
                }
            } catch (const Error& error) {
                throw Error(at(number) + error.what());
            }
        }
        if (rows_.empty()) {
            throw Error(file_name_ + ": the file holds no points");
        }
    }

    void read_comment(std::string_view line) {
        constexpr std::string_view start = "# ramify ";
        const std::size_t colon = line.find(':');
        if (!line.starts_with(start) || colon == std::string_view::npos) {
            return;
        }
        const std::string_view name = line.substr(start.size(), colon - start.size());
        const std::string_view value = trimmed(line.substr(colon + 1));
        if (name == "unit") {
            loaded_.graph.unit = value;
        } else if (name == "space") {
            loaded_.graph.space = space_named(value);
        } else if (const auto type =
                       name.starts_with("type ") ? to_whole_number(name.substr(5)) : std::nullopt) {
            labels_[*type] = value;
        }
    }

    void add_nodes() {
        Graph& graph = loaded_.graph;
        graph.keys = {{AttributeKey::Owner::node, "type", "long"},
                      {AttributeKey::Owner::node, "radius", "double"}};
        graph.nodes.reserve(rows_.size());
        for (const Row& row : rows_) {
            if (!index_.emplace(row.id, graph.node_count()).second) {
                throw Error(at(row.line) + "two points have the id " + std::to_string(row.id));
            }
            graph.nodes.push_back({std::to_string(row.id), row.position, {{0, std::to_string(row.type)}}});
            if (row.radius) {
                graph.nodes.back().attributes.push_back({1, number_text(*row.radius)});
            }
        }
    }

    void add_edges() {
        std::size_t orphans = 0;
        for (const Row& row : rows_) {
            const auto parent = index_.find(row.parent);
            if (row.parent == row.id) {
                continue; // How some programs mark a root.
            }
            if (row.parent >= 0 && parent != index_.end()) {
                const std::string& label =
                    labels_.try_emplace(row.type, std::to_string(row.type)).first->second;
                loaded_.graph.edges.push_back({parent->second, index_.at(row.id), label, row.radius});
            } else if (row.parent > 0 && ++orphans <= most_warnings) {
                loaded_.warnings.push_back(at(row.line) + "no point has the parent's id " +
                                           std::to_string(row.parent) + ", so this one is a root");
            }
        }
        if (orphans > most_warnings) {
            loaded_.warnings.push_back(file_name_ + ": in all, " + std::to_string(orphans) +
                                       " points lack their parent");
        }
    }

    const std::string& file_name_;
    std::map<long, std::string> labels_;
    std::vector<Row> rows_;
    boost::unordered_flat_map<long, int> index_;
    LoadedGraph loaded_;
};

} // namespace

LoadedGraph parse_swc(std::string_view text, const std::string& file_name,
                      const std::optional<RuleSet>& rules) {
    return Reader(file_name, rules).read(text);
}

} // namespace ramify
