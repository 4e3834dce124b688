#pragma once

#include "core/io/files.h"

#include <functional>

class QMenu;

// The files that any window has opened or saved lately.
namespace ramify {

void remember_recent(const Path& file);
void add_recent_menu(QMenu* parent, const std::function<void(const Path&)>& open);

} // namespace ramify
