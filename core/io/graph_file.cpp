#include "core/io/graph_file.h"

#include "core/graph/error.h"
#include "core/io/graphml.h"
#include "core/io/swc.h"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>

namespace ramify {
namespace {

bool ends_in(const Path& path, const char* extension) {
    return boost::iequals(path.extension().string(), extension);
}

} // namespace

bool can_save_as(const Path& path) {
    return ends_in(path, ".graphml") || ends_in(path, ".xml");
}

LoadedGraph load_graph(const Path& path) {
    const std::string text = read_file(path);
    if (ends_in(path, ".swc")) {
        return parse_swc(text, path.string());
    }
    if (!can_save_as(path)) {
        throw Error(path.string() + ": unknown format; Ramify reads .graphml and .swc");
    }
    return parse_graphml(text, path.string());
}

void save_graph(const Path& path, const Graph& graph) {
    if (!can_save_as(path)) {
        throw Error(path.string() + ": unknown format; Ramify writes .graphml");
    }
    write_file(path, to_graphml(graph));
}

std::vector<Path> graph_files_in(const Path& folder) {
    std::vector<Path> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        // macOS leaves a hidden "._NAME" beside each file that it copies.
        if ((ends_in(entry.path(), ".graphml") || ends_in(entry.path(), ".swc")) &&
            !entry.path().filename().string().starts_with('.')) {
            files.push_back(entry.path());
        }
    }
    if (files.empty()) {
        throw Error(folder.string() + ": " +
                    (error ? error.message() : "no .graphml or .swc files in this folder"));
    }
    std::ranges::sort(files);
    return files;
}

} // namespace ramify
