#pragma once

#include "core/model/anatomy.h"
#include "core/model/random.h"

namespace ramify {

/// Draws a census and returns the role of each node: exactly `nodes` of them, if that is given.
std::vector<Role> draw_roles(const Anatomy& anatomy, std::optional<int> nodes, Random& random);

} // namespace ramify
