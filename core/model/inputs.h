#pragma once

#include <span>
#include <vector>

// What goes into and comes out of the networks, as plain arrays. An input holds any number of graphs.
namespace ramify {

/// A row-major matrix.
struct Rows {
    int width = 0;
    std::vector<float> values;

    int count() const { return width == 0 ? 0 : static_cast<int>(values.size() / width); }
    std::span<const float> row(int index) const {
        return std::span(values).subspan(static_cast<std::size_t>(index) * width, width);
    }
};

/// Directed connections between nodes.
struct Arcs {
    std::vector<int> from;
    std::vector<int> to;

    int count() const { return static_cast<int>(from.size()); }
    void add(int source, int target) {
        from.push_back(source);
        to.push_back(target);
    }
};

/// A partition of the nodes, to average over.
struct Groups {
    std::vector<int> of_node;
    Rows share{1}; ///< For each group, one over its size.
};

struct EdgeInput {
    Rows nodes;
    Rows pairs;
    Arcs pair_ends; ///< For each row of `pairs`, from the end nearer to the graph's centre.
    Arcs links;     ///< Those present, in both directions.
    Groups components;
    Groups graphs;
};

/// The columns of the edge network's answer for a pair.
namespace edge_output {
inline constexpr int logit = 0;       ///< That it is an edge.
inline constexpr int radius = 1;      ///< The mean of encode_radius().
inline constexpr int log_spread = 2;  ///< The log of its standard deviation.
inline constexpr int first_label = 3; ///< A logit for each label, given that it is an edge.
} // namespace edge_output

struct CoordinateInput {
    Rows nodes;
    Rows points{3};
    std::vector<int> graph_starts{0}; ///< The first node of each graph, then the number of nodes.
    Arcs downstream;                  ///< Links, leading away from the root. Empty for a bare point set.
};

} // namespace ramify
