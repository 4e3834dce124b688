#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace ramify {

using VoxelValue = std::int64_t;

/// Both ends are included.
struct ValueRange {
    VoxelValue first = 0;
    VoxelValue last = 0;

    bool operator==(const ValueRange&) const = default;
};

/// How a mask becomes a graph.
struct MaskOptions {
    std::vector<ValueRange> values; ///< The values that count. When empty, all but 0 do.
    bool labels = true;             ///< False takes all that counts for one structure, as in a binary mask.
    double prune = 1;               ///< Scales the length below which an end branch is a spur; 0 keeps all.

    bool counts(VoxelValue value) const;
    bool operator==(const MaskOptions&) const = default;
};

/// Reads a list such as "1,4-7,512-". Throws Error.
std::vector<ValueRange> parse_values(std::string_view text);

} // namespace ramify
