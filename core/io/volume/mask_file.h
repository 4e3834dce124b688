#pragma once

#include "core/io/files.h"
#include "core/mask/mask.h"

#include <stop_token>

// NIfTI and NRRD volumes. Every function here throws Error with the file's name and the cause.
namespace ramify {

/// Whether the name ends in .nii, .nii.gz, .nrrd or .nhdr, in any letter case.
bool is_mask_file(const Path& path);

/// The voxels whose values count. The dense volume is never held. Also throws Cancelled.
Mask read_mask(const Path& path, const MaskOptions& options = {}, const std::stop_token& stop = {});

/// As read_mask(), from the bytes of a file in either format. A detached NRRD header is refused.
Mask parse_mask(std::string_view bytes, const std::string& name, const MaskOptions& options = {});

/// The grid of any image, mask or not, from its header alone.
Grid read_grid(const Path& path);

/// Writes a .nii, .nii.gz or .nrrd file, whole or not at all, in the smallest voxel type that fits.
void save_mask(const Path& path, const Mask& mask);

/// Copies a mask file with the voxels of `added` set. The header and every other voxel stay as they are, byte
/// for byte. `to` may be `from`, and must be of the same format, though a NIfTI file may gain or lose its
/// .gz.
void rewrite_mask(const Path& from, const Path& to, const Mask& added);

} // namespace ramify
