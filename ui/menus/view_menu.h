#pragma once

class QMenu;
class QWidget;

namespace ramify {

class Viewport;

/// The camera's views and the theme. Applies the theme that the user chose last.
QMenu* make_view_menu(Viewport& viewport, QWidget* window);

} // namespace ramify
