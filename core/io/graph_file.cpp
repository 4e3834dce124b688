#include "core/io/graph_file.h"

#include "core/graph/error.h"
#include "core/io/graphml.h"
#include "core/io/swc.h"

namespace ramify {

LoadedGraph load_graph(const Path& path, const ReadOptions&) {
    switch (const Format& format = format_to_read(path); format.kind) {
    case Format::Kind::graphml:
        return parse_graphml(read_file(path), path.string());
    case Format::Kind::swc:
        return parse_swc(read_file(path), path.string());
    default:
        throw Error(path.string() + ": cannot read " + std::string(format.name) + " yet");
    }
}

LoadedGraph load_graphs(const std::vector<Path>& paths, const ReadOptions& options) {
    if (paths.size() != 1) {
        throw Error("cannot read several files into one graph yet");
    }
    return load_graph(paths[0], options);
}

void save_graph(const Path& path, const Graph& graph, const WriteOptions&) {
    if (const Format& format = format_to_write(path); format.kind != Format::Kind::graphml) {
        throw Error(path.string() + ": cannot write " + std::string(format.name) + " yet");
    }
    write_file(path, to_graphml(graph));
}

std::vector<std::string> losses(const Path&, const Graph&, const WriteOptions&) {
    return {};
}

} // namespace ramify
