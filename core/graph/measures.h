#pragma once

#include "core/graph/graph.h"

#include <span>

namespace ramify {

struct Bounds {
    Vec3 min;
    Vec3 max;
};

struct Measures {
    int nodes = 0;
    int edges = 0;
    int components = 0; ///< Betti-0.
    int cycles = 0;     ///< Betti-1: self-loops and parallel edges count.
    double total_length = 0;
    std::optional<Bounds> bounds; ///< Empty for a graph with no nodes.
};

Measures measure(const Graph& graph);

double length_of(const Graph& graph, std::span<const int> edges);

} // namespace ramify
