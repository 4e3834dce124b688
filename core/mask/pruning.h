#pragma once

#include "core/mask/centre_lines.h"

namespace ramify {

/// Removes the end branches that hardly reach beyond the wall of their parent, times `strength`. One that
/// holds the last of a value stays, and no piece goes whole.
void prune_spurs(CentreLines& lines, double strength);

/// Draws each tip back to the centre of its vessel's end, where thinning has left it on the rim.
void trim_tips(CentreLines& lines);

/// Makes one junction of those that lie too close together to be told apart.
void merge_junctions(CentreLines& lines);

} // namespace ramify
