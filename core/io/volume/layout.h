#pragma once

#include "core/mask/mask.h"

namespace ramify {

/// How a file stores one number.
struct NumberType {
    enum class Kind { unsigned_integer, signed_integer, real, text };

    Kind kind = Kind::unsigned_integer;
    int bytes = 1;
    bool big_endian = false;

    /// These two are not for text.
    double read(const char* from) const;
    void write(double number, char* to) const;

    bool operator==(const NumberType&) const = default;
};

/// Slicer keeps segments that overlap in layers, each of which numbers its own.
struct Segment {
    int layer = 0;
    VoxelValue stored = 1;
};

/// What a header says of the voxels after it.
struct Layout {
    Grid grid;
    NumberType type;
    double slope = 1; ///< A value is slope * the stored number + intercept.
    double intercept = 0;
    int layers = 1;                         ///< How many numbers each voxel has, side by side.
    std::map<VoxelValue, Segment> segments; ///< What each value is stored as, if there are several layers.
    std::map<VoxelValue, std::string> names;
    std::string why_no_mask; ///< Set for an image that has a grid but cannot be read as a mask.
};

/// Whether positions can be turned into voxels and back.
bool is_sound(const Grid& grid);

/// The smallest type that holds all the mask's values.
NumberType type_for(const Mask& mask);

} // namespace ramify
