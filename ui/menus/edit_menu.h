#pragma once

class QMenu;
class QPoint;
class QWidget;

namespace ramify {

class Document;
class Playback;
class Toolbox;
class Worker;

/// Undo, and the edits that act on the selection.
QMenu* make_edit_menu(Document& document, Playback& playback, Worker& worker, Toolbox& tools,
                      QWidget* window);

/// Pops up those of the window's actions that apply to the selection.
void show_context_menu(QWidget* window, QPoint on_screen);

} // namespace ramify
