#pragma once

class QWidget;

namespace ramify {

class Jobs;
class Recovery;

/// If a window that was killed left unsaved work, asks whether to recover it. Returns at once.
void offer_recovery(QWidget* window, Recovery& recovery, Jobs& jobs);

} // namespace ramify
