#pragma once

class QMenu;

namespace ramify {

class Document;
class Playback;

/// Adds pruning, dropping fragments and simplifying. Each asks for a length, and selects what would go as
/// that length is typed.
void add_clean_up_actions(QMenu* menu, Document& document, Playback& playback);

} // namespace ramify
