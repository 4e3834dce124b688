#pragma once

#include "core/model/torch/torch_ops.h"
#include "core/model/torch_module.h"

#include <c10/core/GradMode.h>

namespace ramify {

inline std::vector<at::Tensor> upload(const Weights& weights, at::Device device) {
    std::vector<at::Tensor> layers;
    for (const Layer& layer : weights) {
        layers.push_back(TorchOps::upload(layer.values, layer.outputs, device));
    }
    return layers;
}

/// Trains with Muon: momentum whose singular values are all brought near 1. Every parameter here is a small
/// matrix, which is the case that it is made for.
class TorchLearner final : public Learner {
public:
    TorchLearner(const Weights& weights, const Weights& momentum, at::Device device)
        : layers_(upload(weights, device)), momentum_(upload(momentum, device)) {
        for (const at::Tensor& layer : layers_) {
            if (momentum.empty()) {
                momentum_.push_back(at::zeros_like(layer));
            }
            layer.set_requires_grad(true);
        }
    }

    float learn(const Batch& batch, float learning_rate) override {
        constexpr double inertia = 0.92;
        constexpr double weight_decay = 0.04;
        const at::Tensor loss = measure(batch);
        loss.backward();
        const c10::NoGradGuard no_gradients;
        for (std::size_t l = 0; l < layers_.size(); ++l) {
            const at::Tensor& layer = layers_[l];
            momentum_[l].mul_(inertia).add_(layer.grad());
            // This length gives the step the root mean square that AdamW's has at the same rate.
            const double length = 0.2 * std::sqrt(std::max(layer.size(0), layer.size(1)));
            layer.mul_(1 - learning_rate * weight_decay)
                .add_(orthogonalise(layer.grad().add(momentum_[l], inertia)), -learning_rate * length);
            layer.mutable_grad().reset();
        }
        return loss.item<float>();
    }

    float loss(const Batch& batch) const override {
        const c10::NoGradGuard no_gradients;
        return measure(batch).item<float>();
    }

    Weights weights() const override { return download(layers_); }
    Weights momentum() const override { return download(momentum_); }

private:
    static Weights download(const std::vector<at::Tensor>& layers) {
        Weights weights;
        for (const at::Tensor& layer : layers) {
            weights.push_back({static_cast<int>(layer.size(0)) - 1, static_cast<int>(layer.size(1)),
                               TorchOps::download(layer)});
        }
        return weights;
    }

    /// Newton–Schulz iteration with Muon's quintic coefficients.
    static at::Tensor orthogonalise(const at::Tensor& matrix) {
        const bool tall = matrix.size(0) > matrix.size(1);
        at::Tensor x = (tall ? matrix.t() : matrix) / (matrix.norm() + 1e-12);
        for (int iteration = 0; iteration < 4; ++iteration) {
            const at::Tensor gram = x.mm(x.t());
            x = at::addmm(x, at::addmm(gram, gram, gram, -4.7750, 2.0315), x, 3.4445);
        }
        return tall ? x.t() : x;
    }

    at::Tensor measure(const Batch& batch) const {
        TorchOps ops(layers_);
        return std::visit([&](const auto& of_kind) { return measure(ops, of_kind); }, batch);
    }

    static at::Tensor measure(TorchOps& ops, const CoordinateBatch& batch) {
        return at::mse_loss(TorchOps::columns(coordinate_network(ops, batch.input), 0, 3),
                            ops.load(batch.velocities));
    }

    /// Negative log-likelihood for each node. Radii count for less, as they are the noisiest part of the
    /// data.
    static at::Tensor measure(TorchOps& ops, const EdgeBatch& batch) {
        constexpr double radius_weight = 0.15;
        constexpr auto sum = at::Reduction::Sum;
        const at::Tensor output = edge_network(ops, batch.input, batch.label_count);
        const at::Tensor links = at::binary_cross_entropy_with_logits(
            ops.gather(TorchOps::columns(output, edge_output::logit, 1), batch.asked_pairs),
            ops.load(batch.is_edge), {}, {}, sum);
        const at::Tensor labels =
            at::cross_entropy_loss(TorchOps::columns(ops.gather(output, batch.labelled_pairs),
                                                     edge_output::first_label, batch.label_count),
                                   ops.indices(batch.labels), {}, sum);
        const at::Tensor sized = ops.gather(output, batch.sized_pairs);
        const at::Tensor log_spread = TorchOps::columns(sized, edge_output::log_spread, 1).clamp_min(-3);
        const at::Tensor error = TorchOps::columns(sized, edge_output::radius, 1) - ops.load(batch.radii);
        const at::Tensor radii = ((error * at::exp(-log_spread)).square() / 2 + log_spread + 3).sum();
        return (links + labels + radius_weight * radii) / batch.input.nodes.count();
    }

    std::vector<at::Tensor> layers_;
    std::vector<at::Tensor> momentum_;
};

} // namespace ramify
