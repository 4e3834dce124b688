#pragma once

#include "core/graph/error.h"
#include "core/io/graph_tables.h"
#include "core/io/graphml.h"
#include "core/io/markups.h"
#include "core/io/rule_file.h"
#include "core/io/swc.h"
#include "core/io/volume/mask_file.h"
#include "tests/fuzz/seeds.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

// What must hold for any bytes that a parser is given: it throws Error or returns something sound, which can
// be written and read again. The fuzzer and the seeded mutation test both run these.
namespace ramify::fuzz {

inline void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

/// Empty if the input is refused.
template <class Parse>
std::optional<std::invoke_result_t<Parse>> attempt(const Parse& parse) {
    try {
        return parse();
    } catch (const Error& error) {
        require(std::string_view(error.what()).starts_with("file"), "a message starts with the file's name");
        return std::nullopt;
    }
}

inline void require_sound(const Graph& graph) {
    const auto has_keys = [&](const auto& item) {
        return std::ranges::all_of(item.attributes, [&](const Attribute& attribute) {
            return attribute.key >= 0 && attribute.key < std::ssize(graph.keys);
        });
    };
    std::set<std::string> ids;
    for (const Node& node : graph.nodes) {
        require(ids.insert(node.id).second && node.position.allFinite() && has_keys(node), "nodes are sound");
    }
    for (const Edge& edge : graph.edges) {
        require(std::min(edge.source, edge.target) >= 0 &&
                    std::max(edge.source, edge.target) < graph.node_count() &&
                    std::isfinite(edge.radius.value_or(0)) && edge.radius.value_or(0) >= 0 && has_keys(edge),
                "edges are sound");
    }
    require(has_keys(graph), "the graph's attributes are sound");
}

inline void require_same_shape(const Graph& a, const Graph& b) {
    const auto ends = [](const Edge& edge) { return std::pair{edge.source, edge.target}; };
    require(std::ranges::equal(a.nodes, b.nodes, {}, &Node::position, &Node::position) &&
                std::ranges::equal(a.edges, b.edges, {}, ends, ends),
            "a graph reads back with the same shape");
}

/// Checks the graph that `parse` returns, if any, and passes it to `rewrite`.
inline bool try_graph(const auto& parse, const auto& rewrite) {
    const std::optional<LoadedGraph> loaded = attempt(parse);
    if (loaded) {
        require_sound(loaded->graph);
        rewrite(loaded->graph);
    }
    return loaded.has_value();
}

inline void rewrite_graphml(const Graph& graph) {
    std::string text;
    try {
        text = to_graphml(graph);
    } catch (const Error&) {
        return; // XML cannot hold all text.
    }
    require_same_shape(graph, parse_graphml(text, "copy").graph);
}

inline bool try_graphml(std::string_view bytes) {
    return try_graph([&] { return parse_graphml(bytes, "file"); }, rewrite_graphml);
}

inline bool try_swc(std::string_view bytes) {
    return try_graph([&] { return parse_swc(bytes, "file"); },
                     [](const Graph& graph) {
                         const Graph copy = parse_swc(to_swc(graph), "copy").graph;
                         require(copy.nodes.size() == graph.nodes.size() &&
                                     copy.edges.size() + swc_changes(graph).dropped_edges ==
                                         graph.edges.size(),
                                 "SWC loses only the edges that it says");
                     });
}

/// A form feed stands between the two tables.
inline bool try_tables(std::string_view bytes) {
    const std::string_view nodes = bytes.substr(0, bytes.find('\f'));
    const std::string_view edges = bytes.substr(std::min(bytes.size(), nodes.size() + 1));
    return try_graph([&] { return parse_tables({nodes, "file"}, {edges, "file"}); },
                     [](const Graph& graph) {
                         const auto [node_text, edge_text] = to_tables(graph);
                         require_same_shape(graph,
                                            parse_tables({node_text, "copy"}, {edge_text, "copy"}).graph);
                     });
}

inline bool try_markups(std::string_view bytes) {
    return try_graph([&] { return parse_markups(bytes, "file"); }, rewrite_graphml);
}

inline bool try_rules(std::string_view bytes) {
    const std::optional<RuleSet> rules = attempt([&] { return parse_rules(bytes, "file"); });
    require(!rules || parse_rules(to_json_text(*rules), "copy") == *rules, "rules read back equal");
    return rules.has_value();
}

/// Real weights are too large to mutate usefully, so a model passes if it is read up to them.
inline bool try_model(std::string_view bytes) {
    try {
        unpack(Safetensors::parse(bytes));
        return true;
    } catch (const Error& error) {
        return std::string_view(error.what()).starts_with("its tensor 'coordinates.0' is missing");
    } catch (const nlohmann::json::exception&) {
        return false;
    }
}

inline bool try_mask(std::string_view bytes) {
    const std::optional<Mask> mask = attempt([&] { return parse_mask(bytes, "file"); });
    if (mask) {
        const Grid& grid = mask->grid;
        require(grid.axes.allFinite() && grid.origin.allFinite(), "a grid is finite");
        for (const VoxelRun& run : mask->runs) {
            require(std::min({run.x, run.y, run.z, run.length - 1}) >= 0 && run.end() <= grid.size.x() &&
                        run.y < grid.size.y() && run.z < grid.size.z(),
                    "voxels lie in their grid");
        }
    }
    return mask.has_value();
}

struct Target {
    std::string_view name;
    bool (*accepts)(std::string_view bytes); ///< Throws if a promise is broken.
    std::vector<std::string> (*seeds)();
};

inline constexpr auto targets = std::to_array<Target>({{"graphml", try_graphml, graphml_seeds},
                                                       {"swc", try_swc, swc_seeds},
                                                       {"tables", try_tables, table_seeds},
                                                       {"markups", try_markups, markups_seeds},
                                                       {"rules", try_rules, rule_seeds},
                                                       {"model", try_model, model_seeds},
                                                       {"nifti", try_mask, nifti_seeds},
                                                       {"nrrd", try_mask, nrrd_seeds}});

} // namespace ramify::fuzz
