#pragma once

class QMenu;
class QWidget;

namespace ramify {

class Document;
class Playback;
class Viewport;

/// The camera's views, what is shown, and the theme. Applies the theme that the user chose last.
QMenu* make_view_menu(Document& document, Playback& playback, Viewport& viewport, QWidget* window);

} // namespace ramify
