#pragma once

#include "core/io/volume/byte_stream.h"
#include "core/io/volume/layout.h"

// These throw Error with the cause alone.
namespace ramify {

struct NiftiHeader {
    Layout layout;
    std::string bytes; ///< All that comes before the voxels.
};

/// Reads NIfTI-1 or NIfTI-2, in either byte order, up to the first voxel.
NiftiHeader read_nifti_header(ByteReader& reader);

/// A NIfTI-1 header with the mask's grid as both sform and qform, and its names in an extension.
std::string nifti_header_for(const Mask& mask, const NumberType& type);

} // namespace ramify
