#pragma once

#include "core/io/graph_file.h"

#include <array>

namespace ramify {

/// The labels of the standard types, by number.
inline constexpr std::array<std::string_view, 5> swc_types{"", "soma", "axon", "basal dendrite",
                                                           "apical dendrite"};

/// Each point becomes a node, and its link to its parent an edge with the point's type and radius. A standard
/// type stays a number if the rules know it only by that. Throws Error, starting with `file_name` and the
/// line.
LoadedGraph parse_swc(std::string_view text, const std::string& file_name,
                      const std::optional<RuleSet>& rules = {});

/// Comments in the header keep the unit, the space and the labels' names.
std::string to_swc(const Graph& graph, const std::optional<RuleSet>& rules = {});

/// How many edges to_swc() leaves out to break the cycles, and whether it numbers the nodes anew.
struct SwcChanges {
    std::size_t dropped_edges = 0;
    bool renumbered = false;
};
SwcChanges swc_changes(const Graph& graph);

} // namespace ramify
