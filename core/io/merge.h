#pragma once

#include "core/io/graph_file.h"

namespace ramify {

/// One file's share of a graph.
struct GraphPart {
    std::string file_name;
    Graph graph;
    bool welds = false; ///< Whether its nodes join the equal points of the other parts that weld.
};

/// One graph, in the space of the first part that names one. An id that an earlier part has is given the
/// part's number in front: "2:17". Throws Error if the parts' units differ.
Graph merge(std::vector<GraphPart> parts);

} // namespace ramify
