#pragma once

#include "core/model/denoiser.h"

#include <mutex>

namespace ramify {

/// Keeps the model that was used last ready to run. Any thread may ask for it, but loading is too slow for
/// the window's.
class Denoisers {
public:
    /// The model, calling its labels what `rules` call them. Throws Error.
    std::shared_ptr<const Denoiser> get(const std::string& name_or_path, const RuleSet& rules = {});

    /// The next get() reads the file again.
    void forget();

private:
    std::mutex mutex_;
    std::string name_;
    std::vector<std::string> trained_names_;
    std::shared_ptr<const Denoiser> denoiser_;
};

} // namespace ramify
