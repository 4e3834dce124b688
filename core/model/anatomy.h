#pragma once

#include "core/graph/graph.h"

namespace ramify {

/// The labels of the edges at a node, sorted: an end has one, a bifurcation three.
using Role = std::vector<int>;

/// How many nodes of each role a graph has. Generation draws one first, as the paper draws a node count.
struct Census {
    std::vector<std::pair<Role, int>> roles;
    double frequency = 0; ///< How often it is drawn when no size is asked for.

    int node_count() const;
};

/// What a model knows of one label.
struct LabelStatistics {
    std::string name; ///< Empty for the edges that had no label.
    double least_radius = 0;
    double greatest_radius = 0; ///< 0 when the data had no radii.
    Vec3 centre = Vec3::Zero(); ///< Where its edges lie, in a centred graph of size 1.
};

/// What a model knows of its training data, besides its weights.
struct Anatomy {
    std::string unit;
    std::string space;
    double size = 1;                     ///< The median of the graphs' sizes; see Frame::around.
    std::vector<LabelStatistics> labels; ///< Those that occur; networks number labels by this list.
    std::vector<Census> censuses;

    int label_count() const { return static_cast<int>(labels.size()); }

    /// The index of the label with exactly this name, or `none`.
    int find(const std::string& name) const;

    /// The fewest and the most nodes that the model was trained on.
    std::pair<int, int> node_range() const;
};

} // namespace ramify
