#pragma once

#include "core/graph/graph.h"
#include "core/model/random.h"

#include <bit>

namespace ramify::benchmark {

/// A valid airway by its rules, though not by its looks: a tree of forks that grow shorter and thinner.
inline Graph branching_tree(int nodes) {
    Random random(static_cast<std::uint64_t>(nodes));
    Graph tree{{{"n0", Vec3::Zero()}}, {}, "mm", "LPS"};
    std::vector<Vec3> headings{-Vec3::UnitZ()};
    for (int node = 1; node < nodes; ++node) {
        const int parent = node / 2;
        const int depth = std::bit_width(static_cast<unsigned>(node)) - 1;
        const Vec3 turn = random.normal3().cast<double>().normalized();
        headings.emplace_back((headings[parent] + (depth == 0 ? 0 : 0.9) * turn).normalized());
        const double length = 60 * std::pow(0.8, depth) * random.uniform(0.7, 1.3);
        const double radius = 8 * std::pow(0.78, depth);
        const char* label = radius > 5 ? "trunk" : radius > 3 ? "thick" : radius > 1.5 ? "medium" : "thin";
        tree.nodes.push_back(
            {"n" + std::to_string(node), tree.nodes[parent].position + length * headings.back()});
        tree.edges.push_back({parent, node, label, radius * random.uniform(0.98, 1.02)});
    }
    return tree;
}

} // namespace ramify::benchmark
