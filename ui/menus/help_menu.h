#pragma once

class QMenu;
class QWidget;

namespace ramify {

class Jobs;

QMenu* make_help_menu(Jobs& jobs, QWidget* window);

} // namespace ramify
