#include "core/io/safetensors.h"

#include "core/graph/error.h"
#include "core/io/json_text.h"
#include "core/io/limits.h"

#include <bit>
#include <cstring>

namespace ramify {

static_assert(std::endian::native == std::endian::little, "the format is little-endian");

namespace {

std::pair<int, int> pair_of_sizes(const nlohmann::json& list) {
    for (const nlohmann::json& size : list) {
        if (!size.is_number_unsigned() || size.get<std::uint64_t>() > limits::model_bytes) {
            throw Error("its header is damaged");
        }
    }
    return list;
}

} // namespace

Safetensors Safetensors::parse(std::string_view bytes) {
    std::uint64_t header_size = 0;
    if (bytes.size() <= sizeof header_size || bytes[sizeof header_size] != '{') {
        throw Error("it is not a safetensors file");
    }
    std::memcpy(&header_size, bytes.data(), sizeof header_size);
    bytes.remove_prefix(sizeof header_size);
    if (header_size > bytes.size()) {
        throw Error("it is cut off");
    }
    limits::require(header_size, limits::model_header_bytes, "bytes", "its header");
    require_shallow_json(bytes.substr(0, header_size), "its header");
    const auto header = nlohmann::json::parse(bytes.substr(0, header_size));
    bytes.remove_prefix(header_size);

    Safetensors file;
    auto unclaimed = std::ssize(bytes);
    for (const auto& [name, entry] : header.items()) {
        if (name == "__metadata__") {
            entry.get_to(file.metadata);
            for (const auto& [key, text] : file.metadata) {
                require_shallow_json(text, "its " + key);
            }
            continue;
        }
        if (entry.at("dtype") != "F32" || entry.at("shape").size() != 2) {
            throw Error("its tensor '" + name + "' is not a matrix of 32-bit floats");
        }
        const auto [rows, columns] = pair_of_sizes(entry.at("shape"));
        const auto [first, last] = pair_of_sizes(entry.at("data_offsets"));
        if (last > std::ssize(bytes)) {
            throw Error("it is cut off");
        }
        if (rows < 1 || columns < 1 || first > last ||
            last - first != std::int64_t{sizeof(float)} * rows * columns || last - first > unclaimed) {
            throw Error("its tensor '" + name + "' has the wrong size");
        }
        unclaimed -= last - first;
        Matrix& matrix =
            file.matrices[name] = {rows, columns, std::vector<float>((last - first) / sizeof(float))};
        std::memcpy(matrix.values.data(), bytes.data() + first, last - first);
    }
    return file;
}

std::string Safetensors::serialise() const {
    nlohmann::json header{{"__metadata__", metadata}};
    std::string data;
    for (const auto& [name, matrix] : matrices) {
        const std::size_t first = data.size();
        data.append(reinterpret_cast<const char*>(matrix.values.data()),
                    sizeof(float) * matrix.values.size());
        header[name] = {{"dtype", "F32"},
                        {"shape", {matrix.rows, matrix.columns}},
                        {"data_offsets", {first, data.size()}}};
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' ');
    const std::uint64_t size = text.size();
    return std::string(reinterpret_cast<const char*>(&size), sizeof size) + text + data;
}

} // namespace ramify
