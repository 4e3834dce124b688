#pragma once

#include "core/graph/graph.h"

// A closed tube with round ends along each branch. Tubes overlap where branches meet. An edge without a
// radius gets the median of the others'.
namespace ramify {

/// Binary STL.
std::string to_stl(const Graph& graph);

/// With a group for each label.
std::string to_obj(const Graph& graph);

} // namespace ramify
