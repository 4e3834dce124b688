#pragma once

#include "core/io/columns.h"

#include <array>
#include <cstdint>

namespace ramify {

/// Lines through shared points, as VTK files and Slicer's curves hold them.
struct Polylines {
    std::vector<std::array<double, 3>> points;
    std::vector<std::int64_t> path;    ///< The points of each line, one line after another.
    std::vector<std::int64_t> lengths; ///< How many of those belong to each line.
    std::vector<std::int64_t> marked;  ///< Points that the file lists as cells of their own.
    std::int64_t other_cells = 0;      ///< Faces and solids.
    std::vector<Column> point_data;
    std::vector<Column> line_data;
    std::vector<Column> file_data; ///< With one value each.
};

} // namespace ramify
