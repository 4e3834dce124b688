#pragma once

#include "core/mask/mask.h"
#include "core/rules/rule_set.h"

// Graphs as voxels. A graph's space and unit are converted to the grid's.
namespace ramify {

/// A cylinder with round ends, in a grid's space and in mm.
struct Tube {
    Vec3 from;
    Vec3 to;
    double radius = 0;
    VoxelValue value = 1;
};

/// The voxels whose centres lie in a tube, and those that its axis passes through, so that the thinnest tube
/// is still unbroken. Where tubes overlap, a voxel goes to the one that it lies deepest in.
Mask draw_tubes(std::span<const Tube> tubes, const Grid& grid);

/// A grid along the axes of LPS that holds the whole graph with a margin. The spacing is in mm, or in the
/// graph's own unit if that is unknown; by default it is half the radius of the thin edges. Throws Error if
/// the graph is empty or the grid would be beyond the limits.
Grid grid_around(const Graph& graph, const std::optional<Vec3>& spacing = {});

struct Drawing {
    Mask mask;
    std::vector<std::string> warnings; ///< What the volume does not hold, each a sentence for the user.
};

/// Draws each edge as a tube of its radius. A label's value is its first number in `rules`, or itself if it
/// is a number, or its place in `rules`; others take the next free values. The mask names the values that
/// `rules` does not. Throws Error if nothing of the graph lies in the grid.
Drawing draw_graph(const Graph& graph, const RuleSet& rules, const Grid& grid);

} // namespace ramify
