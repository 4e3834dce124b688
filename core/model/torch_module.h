#pragma once

#include "core/model/networks.h"

#include <variant>

namespace ramify {

enum class Device { automatic, cpu, cuda };

struct CoordinateBatch {
    CoordinateInput input;
    Rows velocities{3};
};

struct EdgeBatch {
    EdgeInput input;
    int label_count = 0;
    std::vector<int> asked_pairs; ///< Those that the network is asked about,
    Rows is_edge{1};              ///< and 1 for each that is an edge of the clean graph.
    std::vector<int> labelled_pairs;
    std::vector<int> labels;
    std::vector<int> sized_pairs;
    Rows radii{1};
};

using Batch = std::variant<CoordinateBatch, EdgeBatch>;

/// One network being trained. All its batches are of that network's kind.
class Learner {
public:
    virtual ~Learner() = default;

    /// Takes one step of the optimiser and returns the loss before it.
    virtual float learn(const Batch& batch, float learning_rate) = 0;
    virtual float loss(const Batch& batch) const = 0;

    virtual Weights weights() const = 0;
    virtual Weights momentum() const = 0;
};

/// All that Ramify asks of LibTorch. `cuda` false means LibTorch's CPU code.
class TorchModule {
public:
    virtual ~TorchModule() = default;

    virtual bool has_cuda() const = 0;
    virtual void set_threads(int count) const = 0;
    virtual std::unique_ptr<Networks> networks(const NetworkWeights& weights, bool cuda) const = 0;

    /// `momentum` is empty at the start of training.
    virtual std::unique_ptr<Learner> learner(const Weights& weights, const Weights& momentum,
                                             bool cuda) const = 0;
};

/// Loads LibTorch on first use, as that takes far longer than sampling a graph. Throws Error.
const TorchModule& torch_module();

/// Whether this choice of device means CUDA here. Throws Error if CUDA is asked for and not there.
bool uses_cuda(Device device);

} // namespace ramify
