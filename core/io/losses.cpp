#include "core/io/graph_file.h"
#include "core/io/swc.h"
#include "core/io/text.h"

#include <algorithm>

namespace ramify {
namespace {

using Kind = Format::Kind;
using Owner = AttributeKey::Owner;
using Sentences = std::vector<std::string>;

std::size_t count_edges(const Graph& graph, const auto& test) {
    return std::ranges::count_if(graph.edges, test);
}

/// The names of the attributes that have a value and that `is_lost` picks.
std::vector<std::string> attribute_names(const Graph& graph, const auto& is_lost) {
    std::vector<bool> used(graph.keys.size());
    const auto mark = [&](const auto& item) {
        for (const Attribute& attribute : item.attributes) {
            used[attribute.key] = true;
        }
    };
    mark(graph);
    std::ranges::for_each(graph.nodes, mark);
    std::ranges::for_each(graph.edges, mark);
    std::vector<std::string> names;
    for (std::size_t k = 0; k < used.size(); ++k) {
        if (const AttributeKey& key = graph.keys[k];
            used[k] && is_lost(key) && std::ranges::count(names, quote(key.name)) == 0) {
            names.push_back(quote(key.name));
        }
    }
    return names;
}

Sentences swc_losses(const Graph& graph) {
    Sentences lost;
    const SwcChanges changes = swc_changes(graph);
    if (changes.dropped_edges > 0) {
        lost.push_back("SWC holds only trees, so each cycle loses its thinnest edge: " +
                       counted(changes.dropped_edges, "edge") + " in all.");
    }
    if (const std::size_t bare = count_edges(graph, [](const Edge& edge) { return !edge.radius; });
        bare > 0) {
        lost.push_back("SWC needs a radius everywhere, so it is 0 for " + counted(bare, "edge") + ".");
    }
    std::vector<std::string> others = attribute_names(graph, [](const AttributeKey& key) {
        return key.owner != Owner::node || (key.name != "type" && key.name != "radius");
    });
    if (count_edges(graph, [](const Edge& edge) { return edge.confidence.has_value(); }) > 0) {
        others.insert(others.begin(), "the confidence of links");
    }
    if (count_edges(graph, [](const Edge& edge) { return !edge.id.empty(); }) > 0) {
        others.insert(others.begin(), "the edges' ids");
    }
    if (changes.renumbered) {
        others.insert(others.begin(), "the nodes' ids");
    }
    if (!others.empty()) {
        lost.push_back("SWC does not keep " + short_list(others) + ".");
    }
    return lost;
}

Sentences table_losses(const Graph& graph) {
    const auto names =
        attribute_names(graph, [](const AttributeKey& key) { return key.owner == Owner::graph; });
    return names.empty() ? Sentences()
                         : Sentences{"Tables do not keep the graph's own " + short_list(names) + "."};
}

Sentences mesh_losses(const Graph& graph, Kind kind) {
    Sentences lost{std::string("A mesh holds only the tubes' surface") +
                   (kind == Kind::obj ? " and labels" : "") + ", and cannot be opened as a graph again."};
    if (const std::size_t bare = count_edges(graph, [](const Edge& edge) { return edge.radius <= 0; });
        bare > 0) {
        lost.push_back("The radius is made up for " + counted(bare, "edge") + " without one.");
    }
    return lost;
}

} // namespace

std::vector<std::string> losses(const Path& path, const Graph& graph, const WriteOptions& /*options*/) {
    const Format* format = format_of(path);
    switch (format == nullptr ? Kind::graphml : format->kind) {
    case Kind::swc:
        return swc_losses(graph);
    case Kind::tables:
        return table_losses(graph);
    case Kind::stl:
    case Kind::obj:
        return mesh_losses(graph, format->kind);
    case Kind::nifti:
    case Kind::nrrd:
        return {"A volume holds only the tubes and their labels: nodes and attributes are not kept, and "
                "tubes that "
                "touch become one."};
    default:
        return {};
    }
}

} // namespace ramify
