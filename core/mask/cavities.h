#pragma once

#include "core/mask/mask.h"

namespace ramify {

/// Fills the background that the foreground shuts in on all sides, with the value beside it. Thinning would
/// otherwise keep a shell around each cavity.
void fill_cavities(Mask& mask);

} // namespace ramify
