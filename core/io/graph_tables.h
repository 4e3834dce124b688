#pragma once

#include "core/io/graph_file.h"

namespace ramify {

struct TableText {
    std::string_view text;
    std::string file_name;
};

/// Reads Voreen's tables and plain ones. Throws Error with the file and the line.
LoadedGraph parse_tables(const TableText& nodes, const TableText& edges);

/// The table of nodes, and that of edges.
std::pair<std::string, std::string> to_tables(const Graph& graph, const std::optional<RuleSet>& rules = {});

} // namespace ramify
