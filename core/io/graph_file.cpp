#include "core/io/graph_file.h"

#include "core/graph/error.h"
#include "core/io/graphml.h"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>

namespace ramify {
namespace {

bool is_graphml(const Path& path) {
    return boost::iequals(path.extension().string(), ".graphml");
}

void require_graphml(const Path& path) {
    if (!is_graphml(path) && !boost::iequals(path.extension().string(), ".xml")) {
        throw Error(path.string() + ": unknown format; the name of a graph file ends in .graphml");
    }
}

} // namespace

LoadedGraph load_graph(const Path& path) {
    const std::string text = read_file(path);
    require_graphml(path);
    return parse_graphml(text, path.string());
}

void save_graph(const Path& path, const Graph& graph) {
    require_graphml(path);
    write_file(path, to_graphml(graph));
}

std::vector<Path> graph_files_in(const Path& folder) {
    std::vector<Path> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        // macOS leaves a hidden "._NAME" beside each file that it copies.
        if (is_graphml(entry.path()) && !entry.path().filename().string().starts_with('.')) {
            files.push_back(entry.path());
        }
    }
    if (files.empty()) {
        throw Error(folder.string() + ": " + (error ? error.message() : "no .graphml files in this folder"));
    }
    std::ranges::sort(files);
    return files;
}

} // namespace ramify
