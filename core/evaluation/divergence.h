#pragma once

#include "core/graph/graph.h"

namespace ramify {

/// KL(real ‖ generated) in nats, for degree, length, angle, edges, Betti-0 and Betti-1 in that order, by
/// name. Each graph is scaled into the unit ball first.
std::vector<std::pair<std::string, double>> divergences(const std::vector<Graph>& real,
                                                        const std::vector<Graph>& generated);

/// Bins span the real values, one for each integer or else ten equal ones, with an open bin at each end.
/// Half a count is added to each generated bin.
double divergence(const std::vector<double>& real, const std::vector<double>& generated, bool integers);

} // namespace ramify
