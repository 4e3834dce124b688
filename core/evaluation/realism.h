#pragma once

#include "core/rules/rule_set.h"

namespace ramify {

/// Whether a graph has the gross anatomy of its kind, which Omega alone does not ensure. Empty for a rule
/// set of neither kind.
///
/// Arteries: BA and both ICA, MCA, ACA and PCA are there, and each label is one piece. Airway: the highest
/// node is the only end of a trunk edge, and the first fork below it has two sides, each with a fifth of the
/// nodes.
std::optional<bool> is_plausible(const Graph& graph, const RuleSet& rules);

/// The Chamfer distance between the nodes of two graphs, after matching centre, scale, rotation and mirror.
/// The graphs must be in about the same orientation, or its mirror image in x.
double shape_distance(const Graph& a, const Graph& b);

/// The median distance from a sample to its nearest training graph, over the same median from a training
/// graph to the nearest one of another person. Copying gives 0. Takes at most 100 graphs for each median.
/// Empty if there is only one person.
std::optional<double> novelty(const std::vector<Graph>& samples, const std::vector<Graph>& training,
                              const std::vector<std::string>& people, int threads);

/// The median diagonal of the graphs' bounding boxes.
double median_diagonal(const std::vector<Graph>& graphs);

} // namespace ramify
