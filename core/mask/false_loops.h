#pragma once

#include "core/mask/centre_lines.h"

namespace ramify {

/// Opens, at its narrowest point, each loop around a pinhole or a crack, and each short loop that is closed
/// only by two vessels touching. In a `tree`, a touch is opened however long its loop. No piece comes loose.
/// Returns whether any loop was opened; what is left of it is spurs.
bool open_false_loops(CentreLines& lines, bool tree);

} // namespace ramify
