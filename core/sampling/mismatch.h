#pragma once

#include "core/model/denoiser.h"

namespace ramify {

/// The ways in which a junction view is unlike what the model was trained on: labels, size, orientation or
/// number of nodes. Each is a sentence that names the likely cause.
std::vector<std::string> mismatches(const Graph& view, const Denoiser& denoiser, const RuleSet& rules);

/// A sentence if the model has seen no graph with about this many nodes.
std::optional<std::string> unusual_node_count(int nodes, const Anatomy& anatomy, double tolerance);

/// Throws Error for a model of the Uniform baseline, which knows nothing of graphs with parts missing.
void require_deletion_noise(const Model& model);

} // namespace ramify
