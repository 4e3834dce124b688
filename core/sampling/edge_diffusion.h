#pragma once

#include "core/sampling/linker.h"

namespace ramify {

/// The reverse edge-deletion process, given each node's role: inserts links from `time` back to 0 in `steps`
/// calls of the network, then fills the places that are still open. Calls `on_step` before each call.
void diffuse_edges(Linker& linker, const RuleSet& rules, const Anatomy& anatomy,
                   const std::vector<Role>& roles, int steps, Random& random,
                   const std::function<void()>& on_step);

} // namespace ramify
