#pragma once

#include "core/io/volume/layout.h"

#include <iosfwd>

// These throw Error with the cause alone, which starts with "line N: " where there is one.
namespace ramify {

struct NrrdHeader {
    Layout layout;
    std::string text; ///< As it was read, with the empty line that ends it.
    bool gzip = false;
    std::string data_file;        ///< Empty if the voxels follow the header.
    std::size_t data_file_at = 0; ///< Where `text` names it.
    std::int64_t line_skip = 0;
    std::int64_t byte_skip = 0; ///< After inflating. If it is -1, the voxels end the file.
};

/// Reads up to the end of the header.
NrrdHeader read_nrrd_header(std::istream& stream);

/// A header for gzip voxels right after it, with the mask's names as Slicer's segments.
std::string nrrd_header_for(const Mask& mask, const NumberType& type);

} // namespace ramify
