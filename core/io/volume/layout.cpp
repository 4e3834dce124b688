#include "core/io/volume/layout.h"

#include <Eigen/LU>

#include <bit>

namespace ramify {

double NumberType::read(const char* from) const {
    std::uint64_t bits = 0;
    for (int i = 0; i < bytes; ++i) {
        bits = (bits << 8) | static_cast<unsigned char>(from[big_endian ? i : bytes - 1 - i]);
    }
    if (kind == Kind::real) {
        return bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                          : std::bit_cast<double>(bits);
    }
    const int spare = 64 - 8 * bytes;
    return kind == Kind::signed_integer
               ? static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare)
               : static_cast<double>(bits);
}

void NumberType::write(double number, char* to) const {
    std::uint64_t bits = std::llround(number);
    if (kind == Kind::real) {
        bits = bytes == 4 ? std::bit_cast<std::uint32_t>(static_cast<float>(number))
                          : std::bit_cast<std::uint64_t>(number);
    }
    for (int i = 0; i < bytes; ++i) {
        to[big_endian ? bytes - 1 - i : i] = static_cast<char>(bits >> (8 * i));
    }
}

bool is_sound(const Grid& grid) {
    // From a picometre to a kilometre, and no two axes all but parallel.
    const Eigen::Array3d spacing = grid.spacing();
    return (grid.origin.array().abs() < 1e12).all() && (spacing > 1e-9 && spacing < 1e6).all() &&
           spacing.maxCoeff() < 1e4 * spacing.minCoeff() &&
           std::abs(grid.axes.determinant()) > 0.01 * spacing.prod();
}

NumberType type_for(const Mask& mask) {
    VoxelValue least = 0;
    VoxelValue most = 0;
    for (const VoxelRun& run : mask.runs) {
        least = std::min(least, run.value);
        most = std::max(most, run.value);
    }
    if (least == 0 && most <= UINT8_MAX) {
        return {};
    }
    const VoxelValue largest = std::max(most, -(least + 1));
    return {NumberType::Kind::signed_integer, largest <= INT16_MAX ? 2 : (largest <= INT32_MAX ? 4 : 8)};
}

} // namespace ramify
