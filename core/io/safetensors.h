#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ramify {

/// The content of a .safetensors file whose tensors are all matrices of 32-bit floats.
struct Safetensors {
    struct Matrix {
        int rows = 0;
        int columns = 0;
        std::vector<float> values;
    };

    std::map<std::string, std::string> metadata;
    std::map<std::string, Matrix> matrices;

    /// Throws Error or nlohmann::json::exception, without a file name.
    static Safetensors parse(std::string_view bytes);
    std::string serialise() const;
};

} // namespace ramify
