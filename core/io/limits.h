#pragma once

#include "core/io/files.h"

// Far above real use. A file beyond one of these is refused before its content is allocated.
namespace ramify::limits {

inline constexpr std::size_t nodes = 5'000'000;
inline constexpr std::size_t edges = 10'000'000;
inline constexpr std::size_t attribute_names = 1'000;
inline constexpr std::size_t attribute_values = 100'000'000;
inline constexpr int nesting = 100; ///< Of XML elements, and of JSON lists and objects.

/// Of a coordinate or a radius. Its square still fits the floats that the networks and the view use.
inline constexpr double measure = 1e15;

inline constexpr std::size_t file_bytes = std::size_t{8} << 30;
inline constexpr std::size_t model_bytes = std::size_t{1} << 30;
inline constexpr std::size_t model_header_bytes = std::size_t{64} << 20;
inline constexpr std::size_t rule_bytes = std::size_t{16} << 20;

/// Throws Error, which starts with `where`, if there are more than `limit` of the `things`.
void require(std::size_t count, std::size_t limit, const char* things, const std::string& where);

/// Throws Error if the file is larger than `limit`. A file that cannot be read is left to its reader.
void require_size(const Path& path, std::size_t limit);

} // namespace ramify::limits
