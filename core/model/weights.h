#pragma once

#include <cstdint>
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

struct NetworkWeights {
    int label_count = 0;
    Weights coordinates;
    Weights edges;

    bool operator==(const NetworkWeights&) const = default;
};

/// The layers that the two networks need for this many labels, with their shapes and no values.
NetworkWeights layer_shapes(int label_count);

/// Random weights to start training from.
NetworkWeights initial_weights(int label_count, std::uint64_t seed);

} // namespace ramify
