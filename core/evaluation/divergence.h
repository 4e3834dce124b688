#pragma once

#include "core/graph/graph.h"

namespace ramify {

/// One quantity in real and in generated graphs. Bins span the real values, one for each integer or else ten
/// equal ones, with an open bin at each end. Half a count is added to each generated bin.
struct Comparison {
    Comparison(std::string quantity, const std::vector<double>& real_values,
               const std::vector<double>& generated_values, bool integers);

    /// KL(real ‖ generated), in nats.
    double divergence() const;

    std::string name;
    double low = 0;
    double high = 0;
    std::vector<double> real; ///< The share in each bin, like `generated`.
    std::vector<double> generated;
};

/// Degree, length, angle, edges, Betti-0 and Betti-1. Each graph is scaled into the unit ball first.
std::vector<Comparison> compare(const std::vector<Graph>& real, const std::vector<Graph>& generated);

} // namespace ramify
