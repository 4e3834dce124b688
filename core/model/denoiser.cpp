#include "core/model/denoiser.h"

namespace ramify {

Denoiser::Denoiser(Model model, Device device)
    : model_(std::move(model)), networks_(uses_cuda(device) ? torch_module().networks(model_.weights, true)
                                                            : make_cpu_networks(model_.weights)) {}

std::string Denoiser::device_name() const {
    return networks_->device_name();
}

} // namespace ramify
