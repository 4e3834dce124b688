#include "core/model/denoiser.h"

#include "core/graph/parallel.h"
#include "core/model/batched_networks.h"

namespace ramify {

Denoiser::Denoiser(Model model, Device device, std::optional<int> threads)
    : model_(std::move(model)),
      networks_(uses_cuda(device) ? make_batched(torch_module().networks(model_.weights, true))
                                  : make_cpu_networks(model_.weights, threads.value_or(core_count()))) {}

Denoiser::Denoiser(Model model, std::unique_ptr<Networks> networks)
    : model_(std::move(model)), networks_(std::move(networks)) {}

std::string Denoiser::device_name() const {
    return networks_->device_name();
}

} // namespace ramify
