#pragma once

class QMenu;
class QWidget;

namespace ramify {

class Document;
class Playback;
class Viewport;

/// The ways to grow a selection. None of them takes in what is hidden.
QMenu* make_select_menu(Document& document, Playback& playback, Viewport& viewport, QWidget* window);

} // namespace ramify
