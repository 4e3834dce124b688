#pragma once

class QWidget;

namespace ramify {

/// Opens the installed manual in a window of its own.
void show_manual(QWidget* window);

} // namespace ramify
