// The one translation unit that sees LibTorch, whose headers are slow to compile.
#include "core/model/torch/torch_learner.h"

#include <ATen/Parallel.h>
#include <c10/core/InferenceMode.h>

namespace ramify {
namespace {

at::Device device_for(bool cuda) {
    return cuda ? at::kCUDA : at::kCPU;
}

class TorchNetworks final : public Networks {
public:
    TorchNetworks(const NetworkWeights& weights, at::Device device)
        : coordinates_(upload(weights.coordinates, device)), edges_(upload(weights.edges, device)),
          label_count_(weights.label_count) {}

    Rows velocities(const CoordinateInput& input) const override {
        return forward(coordinates_, [&](TorchOps& ops) { return coordinate_network(ops, input); });
    }

    Rows edges(const EdgeInput& input) const override {
        return forward(edges_, [&](TorchOps& ops) { return edge_network(ops, input, label_count_); });
    }

    std::string device_name() const override { return edges_[0].is_cuda() ? "GPU (CUDA)" : "CPU (LibTorch)"; }

private:
    static Rows forward(const std::vector<at::Tensor>& layers, const auto& network) {
        const c10::InferenceMode no_autograd;
        try {
            TorchOps ops(layers);
            const at::Tensor x = network(ops);
            return {static_cast<int>(x.size(1)), TorchOps::download(x)};
        } catch (const c10::OutOfMemoryError&) {
            throw std::bad_alloc();
        }
    }

    std::vector<at::Tensor> coordinates_;
    std::vector<at::Tensor> edges_;
    int label_count_;
};

class Module final : public TorchModule {
public:
    bool has_cuda() const override { return at::hasCUDA(); }
    void set_threads(int count) const override { at::set_num_threads(count); }

    std::unique_ptr<Networks> networks(const NetworkWeights& weights, bool cuda) const override {
        return std::make_unique<TorchNetworks>(weights, device_for(cuda));
    }

    std::unique_ptr<Learner> learner(const Weights& weights, const Weights& momentum,
                                     bool cuda) const override {
        // Far points get attention weights so small that they would slow the processor many times over.
        at::globalContext().setFlushDenormal(true);
        return std::make_unique<TorchLearner>(weights, momentum, device_for(cuda));
    }
};

} // namespace
} // namespace ramify

extern "C" [[gnu::visibility("default")]] const ramify::TorchModule* ramify_torch_module() {
    static const ramify::Module module;
    return &module;
}
