#pragma once

#include "core/io/volume/byte_stream.h"
#include "core/io/volume/layout.h"

#include <stop_token>

// The voxels after a header, a row at a time. These throw Error with the cause alone.
namespace ramify {

/// Refuses an image of grey values, and one in which nothing counts. Also throws Cancelled.
Mask read_voxels(ByteReader& reader, const Layout& layout, const MaskOptions& options,
                 const std::stop_token& stop);

/// Copies all that is left to read, with the voxels of `added` set.
void copy_voxels(ByteReader& reader, const Layout& layout, const Mask& added, ByteWriter& writer);

void write_voxels(const Mask& mask, const NumberType& type, ByteWriter& writer);

} // namespace ramify
