#pragma once

#include <vector>

namespace ramify {

/// A linear layer: `inputs` rows of `outputs` weights, then one more row for the bias.
struct Layer {
    int inputs = 0;
    int outputs = 0;
    std::vector<float> values;

    bool operator==(const Layer&) const = default;
};

/// A network's layers, in the order in which its forward pass uses them.
using Weights = std::vector<Layer>;

} // namespace ramify
