#include "core/io/graph_file.h"

#include "core/graph/error.h"
#include "core/io/draft.h"
#include "core/io/graph_tables.h"
#include "core/io/graphml.h"
#include "core/io/labels.h"
#include "core/io/markups.h"
#include "core/io/merge.h"
#include "core/io/polyline_graph.h"
#include "core/io/swc.h"
#include "core/io/tube_mesh.h"
#include "core/io/volume/mask_file.h"
#include "core/io/vtk_file.h"
#include "core/mask/draw.h"
#include "core/mask/trace.h"

namespace ramify {
namespace {

using Kind = Format::Kind;

VtkDialect dialect_of(Kind kind) {
    return kind == Kind::vtp ? VtkDialect::xml : VtkDialect::legacy;
}

/// For work whose errors do not know the file.
auto naming(const Path& path, const std::string& action, const auto& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(path.string() + ": " + action + error.what());
    }
}

LoadedGraph read_tables(const Path& path) {
    const auto [nodes, edges] = table_files(path);
    std::error_code error;
    for (const Path& half : {nodes, edges}) {
        if (std::filesystem::exists(path, error) && !std::filesystem::exists(half, error)) {
            throw Error(path.string() +
                        ": a graph takes two tables, of nodes and of edges, and there is no " +
                        half.filename().string());
        }
    }
    const std::string node_text = read_file(nodes);
    return parse_tables({node_text, nodes.string()}, {read_file(edges), edges.string()});
}

LoadedGraph read_volume(const Path& path, const ReadOptions& options) {
    const auto mask = std::make_shared<const Mask>(read_mask(path, options.mask, options.stop));
    return {.graph = naming(path, "",
                            [&] {
                                return graph_of(*mask, options.rules.value_or(RuleSet()), options.mask,
                                                options.stop);
                            }),
            .mask = mask};
}

LoadedGraph read(const Path& path, const ReadOptions& options) {
    const std::string name = path.string();
    switch (const Kind kind = format_to_read(path).kind) {
    case Kind::graphml:
        return parse_graphml(read_file(path), name, options.stop);
    case Kind::swc:
        return parse_swc(read_file(path), name, options.rules);
    case Kind::vtp:
    case Kind::vtk:
        return from_polylines(parse_vtk(read_file(path), dialect_of(kind), name, options.stop), name);
    case Kind::tables:
        return read_tables(path);
    case Kind::markups:
        return parse_markups(read_file(path), path, options.rules);
    default:
        return read_volume(path, options);
    }
}

std::string content_for(Kind kind, const Graph& graph, const WriteOptions& options) {
    if (graph.nodes.empty() && kind != Kind::graphml) {
        throw Error("the graph is empty");
    }
    switch (kind) {
    case Kind::swc:
        return to_swc(graph, options.rules);
    case Kind::vtp:
    case Kind::vtk:
        return to_vtk(to_polylines(graph, options.rules), dialect_of(kind));
    case Kind::stl:
        return to_stl(graph);
    case Kind::obj:
        return to_obj(graph);
    default:
        return to_graphml(graph, options.rules);
    }
}

void write_tables(const Path& path, const Graph& graph, const WriteOptions& options) {
    const auto [node_file, edge_file] = table_files(path);
    const auto [node_text, edge_text] = to_tables(graph, options.rules);
    Draft nodes(node_file, node_text);
    Draft edges(edge_file, edge_text);
    nodes.commit();
    edges.commit();
}

std::vector<std::string> write_volume(const Path& path, const Graph& graph, const WriteOptions& options) {
    const std::optional<Grid> like =
        options.like.empty() ? std::nullopt : std::optional(read_grid(options.like));
    Drawing drawing = naming(path, "cannot write: ", [&] {
        return draw_graph(graph, options.rules.value_or(RuleSet()),
                          like ? *like : grid_around(graph, options.spacing));
    });
    save_mask(path, drawing.mask);
    return std::move(drawing.warnings);
}

} // namespace

LoadedGraph load_graph(const Path& path, const ReadOptions& options) {
    try {
        LoadedGraph loaded = read(path, options);
        if (options.rules && !options.rules->labels.empty()) {
            name_labels(loaded, *options.rules, path.string());
        }
        return loaded;
    } catch (const std::bad_alloc&) {
        throw Error(path.string() + ": cannot read: there is not enough memory");
    }
}

LoadedGraph load_graphs(const std::vector<Path>& paths, const ReadOptions& options) {
    const std::vector<Path> files = without_repeats(paths);
    if (files.size() == 1) {
        return load_graph(files[0], options);
    }
    LoadedGraph whole;
    std::vector<GraphPart> parts;
    for (const Path& path : files) {
        LoadedGraph loaded = load_graph(path, options);
        const Kind kind = format_to_read(path).kind;
        parts.push_back({path.string(), std::move(loaded.graph),
                         kind == Kind::markups || kind == Kind::vtp || kind == Kind::vtk});
        whole.warnings.insert(whole.warnings.end(), loaded.warnings.begin(), loaded.warnings.end());
    }
    whole.graph = merge(std::move(parts));
    return whole;
}

std::vector<std::string> save_graph(const Path& path, const Graph& graph, const WriteOptions& options) {
    const Format& format = format_to_write(path);
    if (format.is_volume()) {
        return write_volume(path, graph, options);
    }
    if (format.kind == Kind::tables) {
        write_tables(path, graph, options);
    } else {
        write_file(path,
                   naming(path, "cannot write: ", [&] { return content_for(format.kind, graph, options); }));
    }
    return {};
}

} // namespace ramify
