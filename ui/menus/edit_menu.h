#pragma once

class QMenu;
class QWidget;

namespace ramify {

class Document;
class Playback;
class Worker;

/// Undo, the selection, and the edits that act on it. Those are off while the view shows a step of a run.
QMenu* make_edit_menu(Document& document, Playback& playback, Worker& worker, QWidget* window);

} // namespace ramify
