#pragma once

#include <cstddef>

// Far above real use. A file beyond one of these is refused before its content is allocated.
namespace ramify::limits {

inline constexpr std::size_t nodes = 5'000'000;
inline constexpr std::size_t edges = 10'000'000;
inline constexpr std::size_t attribute_names = 1'000;
inline constexpr std::size_t attribute_values = 200'000'000;
inline constexpr int nesting = 100; ///< Of XML elements, and of JSON lists and objects.

/// Of a coordinate or a radius. Its square still fits the floats that the networks and the view use.
inline constexpr double measure = 1e15;

inline constexpr std::size_t file_bytes = std::size_t{4} << 30;
inline constexpr std::size_t model_bytes = std::size_t{1} << 30;
inline constexpr std::size_t rule_bytes = std::size_t{16} << 20;

} // namespace ramify::limits
