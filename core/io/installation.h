#pragma once

#include "core/io/files.h"

namespace ramify {

/// For a program that lies elsewhere: makes this the folder whose lib/ and share/ hold Ramify's modules and
/// presets. Call it before anything else.
void use_installation(const Path& folder);

} // namespace ramify
