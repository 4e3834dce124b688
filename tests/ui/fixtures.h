#pragma once

#include "core/io/rule_file.h"
#include "ui/document/document.h"

namespace ramify {

/// How long to wait for something that must happen. Only a failing test waits this long.
inline constexpr int patience = 60'000;

/// The basilar artery with its two branches, and a fourth edge beyond the left one. Seen from the front,
/// nothing hides anything else.
inline Graph basilar_tree() {
    return {.nodes = {{"foot", {0, 0, 0}},
                      {"tip", {0, 0, 20}},
                      {"right", {-15, 0, 30}},
                      {"left", {15, 0, 30}},
                      {"far", {35, 0, 30}}},
            .edges = {{0, 1, "BA", 1.5}, {1, 2, "R-PCA", 1.0}, {1, 3, "L-PCA", 1.0}, {3, 4, "L-PCA", 0.8}},
            .unit = "mm",
            .space = "LPS"};
}

/// A tree that forks in two, about like an airway: thinner and shorter at each level, each branch of four
/// edges, and all of it within the airway's rules.
Graph large_tree(int edges);

/// Writes the graph into a folder that lasts as long as the program.
Path file_with(const Graph& graph, const std::string& name = "tree.graphml");

inline Setup circle_setup() {
    const RuleSet rules = load_rules("circle-of-willis");
    return {"circle-of-willis", rules, rules};
}

} // namespace ramify
