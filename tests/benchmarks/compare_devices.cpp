// Holds LibTorch's answers against the CPU kernels' on every network call of real runs of the shipped models.
// With `cuda` as its argument, LibTorch runs on the GPU.
#include "core/evaluation/completion_score.h"
#include "core/graph/parallel.h"
#include "core/model/batched_networks.h"
#include "core/model/model_file.h"
#include "core/sampling/sampler.h"
#include "tests/support/rows.h"

#include <cstdio>

using namespace ramify;

namespace {

class Both final : public Networks {
public:
    Both(const NetworkWeights& weights, bool cuda, float& worst)
        : torch_(torch_module().networks(weights, cuda)), cpu_(make_cpu_networks(weights)), worst_(worst) {}

    Rows velocities(const CoordinateInput& input) const override {
        return compared(torch_->velocities(input), cpu_->velocities(input));
    }
    Rows edges(const EdgeInput& input) const override {
        return compared(torch_->edges(input), cpu_->edges(input));
    }
    std::string device_name() const override { return torch_->device_name(); }

private:
    Rows compared(Rows torch, const Rows& cpu) const {
        const std::scoped_lock lock(mutex_);
        worst_ = std::max(worst_, test::difference(cpu, torch));
        return torch;
    }

    std::unique_ptr<Networks> torch_;
    std::unique_ptr<Networks> cpu_;
    mutable std::mutex mutex_;
    float& worst_;
};

} // namespace

int main(int argc, char** argv) try {
    constexpr float tolerance = 1e-3F;
    constexpr int graphs = 8;
    const bool cuda = uses_cuda(argc > 1 && std::string_view(argv[1]) == "cuda" ? Device::cuda : Device::cpu);
    bool agree = true;
    for (const std::string& name : model_presets.names()) {
        float worst = 0;
        const Model model = load_model(name);
        const Denoiser denoiser(model, make_batched(std::make_unique<Both>(model.weights, cuda, worst)));
        for_each_index(graphs, graphs, [&](int index) {
            const Graph sample =
                generate(denoiser, model.rules, {.index = static_cast<std::uint64_t>(index)}).graph;
            complete(denoiser, model.rules, with_deletions(sample, 0, index).graph, {});
        });
        std::printf("%s on %s: the largest relative difference from the CPU kernels is %.1e\n", name.c_str(),
                    denoiser.device_name().c_str(), worst);
        agree &= worst < tolerance;
    }
    return agree ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
