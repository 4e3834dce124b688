#include "core/model/torch_module.h"

#include "core/graph/error.h"
#include "core/io/files.h"

#include <dlfcn.h>

namespace ramify {
namespace {

const TorchModule* load() {
    void* library = dlopen((installation_folder() / "lib/libramify_torch.so").c_str(), RTLD_LAZY);
    void* entry = library == nullptr ? nullptr : dlsym(library, "ramify_torch_module");
    if (entry == nullptr) {
        throw Error(std::string("cannot load LibTorch: ") + dlerror());
    }
    return reinterpret_cast<const TorchModule* (*)()>(entry)();
}

} // namespace

const TorchModule& torch_module() {
    static const TorchModule* const module = load();
    return *module;
}

bool uses_cuda(Device device) {
    constexpr bool built_with_cuda = RAMIFY_HAS_CUDA;
    const bool cuda = device != Device::cpu && built_with_cuda && torch_module().has_cuda();
    if (device == Device::cuda && !cuda) {
        throw Error(built_with_cuda
                        ? "CUDA was asked for, but there is no usable NVIDIA GPU and driver"
                        : "CUDA was asked for, but this Ramify was built with the CPU-only LibTorch");
    }
    return cuda;
}

} // namespace ramify
