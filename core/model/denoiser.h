#pragma once

#include "core/model/model.h"
#include "core/model/torch_module.h"

#include <memory>

namespace ramify {

/// A model made ready to run on a device. Safe to share between threads.
class Denoiser {
public:
    /// `automatic` is CUDA when there is a GPU that LibTorch can use; finding that out can take seconds, so
    /// keep this off a UI thread. Throws Error when the device is not there. `threads` is all cores if empty.
    Denoiser(Model model, Device device, std::optional<int> threads = {});
    Denoiser(Model model, std::unique_ptr<Networks> networks);

    const Model& model() const { return model_; }
    const Networks& networks() const { return *networks_; }

    /// For people: "CPU (AVX2)", "GPU (CUDA)".
    std::string device_name() const;

private:
    Model model_;
    std::shared_ptr<const Networks> networks_;
};

} // namespace ramify
