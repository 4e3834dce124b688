#pragma once

#include "core/io/graph_file.h"
#include "core/io/polylines.h"

namespace ramify {

/// Makes each segment an edge. Equal points are welded, and the segments that this repeats or shrinks to
/// nothing are dropped, unless the points carry the ids that to_polylines() gives them. Throws Error.
LoadedGraph from_polylines(Polylines lines, const std::string& file_name);

/// A point for each node and a line for each edge. Labels are text in `label`, and numbers in `labels` if all
/// have one.
Polylines to_polylines(const Graph& graph, const std::optional<RuleSet>& rules);

} // namespace ramify
