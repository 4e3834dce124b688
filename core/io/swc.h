#pragma once

#include "core/io/graph_file.h"

namespace ramify {

/// Each point becomes a node, and its link to its parent an edge with the point's type and radius. Throws
/// Error, starting with `file_name` and the line.
LoadedGraph parse_swc(std::string_view text, const std::string& file_name);

} // namespace ramify
