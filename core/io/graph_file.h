#pragma once

#include "core/graph/graph.h"
#include "core/io/files.h"

namespace ramify {

struct LoadedGraph {
    Graph graph;
    std::vector<std::string> warnings; ///< What the file holds that the graph does not.
};

/// Reads a graph in the format that the extension names. Throws Error with the file, the line and the cause.
LoadedGraph load_graph(const Path& path);

/// Writes a graph, whole or not at all, in the format that the extension names. Throws Error.
void save_graph(const Path& path, const Graph& graph);

/// Whether the extension names a format that save_graph() writes.
bool can_save_as(const Path& path);

/// The graph files directly in a folder, sorted. Throws Error if there are none.
std::vector<Path> graph_files_in(const Path& folder);

} // namespace ramify
