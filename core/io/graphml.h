#pragma once

#include "core/io/graph_file.h"

namespace ramify {

/// Throws Error, starting with `file_name` and the line, for anything but a graph with coordinates.
LoadedGraph parse_graphml(std::string_view text, const std::string& file_name,
                          const std::stop_token& stop = {});

/// Keeps ids, unknown attributes, parallel edges and every digit. Where the graph's file numbered its labels,
/// the rules give numbers to those that are names. Throws Error for text that XML cannot hold.
std::string to_graphml(const Graph& graph, const std::optional<RuleSet>& rules = {});

} // namespace ramify
