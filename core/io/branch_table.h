#pragma once

#include "core/graph/graph.h"

namespace ramify {

/// The measures of each branch as CSV, one to a row under a row of names. What is unknown is left empty.
std::string branch_table(const Graph& graph);

} // namespace ramify
