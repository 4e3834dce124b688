#pragma once

#include "core/mask/surface.h"

namespace ramify {

/// A mask as the view shows it.
struct MaskSurfaces {
    Surface coarse; ///< For while the camera moves.
    Surface fine;
};

} // namespace ramify
