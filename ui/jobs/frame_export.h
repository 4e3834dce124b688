#pragma once

#include "core/io/files.h"

#include <functional>

class QImage;

namespace ramify {

class Jobs;

/// Shows each step of the timeline's run in turn, and writes what `capture` sees of it as a numbered PNG
/// file, in a new folder inside `parent`.
void start_frame_export(Jobs& jobs, std::function<QImage()> capture, const Path& parent);

} // namespace ramify
