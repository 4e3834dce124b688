#pragma once

#include "ui/widgets.h"

// When an action on the document applies.
namespace ramify {

class Document;
class Playback;

using Condition = bool (*)(const Document&);

bool has_nodes(const Document& document);
bool selects_edges(const Document& document);

/// Nodes or edges, and not just offered links.
bool selects_part(const Document& document);

/// Keeps the action enabled while the condition holds and no run is being recorded.
QAction* enable_while(Document& document, Playback& playback, Condition applies, QAction* action);

} // namespace ramify
