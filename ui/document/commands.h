#pragma once

#include <QString>

// The gestures that change a document. Each edit is one undo step, or nothing when it does not apply.
namespace ramify {

class Document;
struct Selection;

/// "2 edges and 1 node".
QString describe(const Selection& selection);

void select_all(Document& document);

/// Adds to the selection what it lacks of `items`, and takes out what it has.
void toggle_selection(Document& document, const Selection& items);

/// Selected edges leave their nodes behind; selected nodes take their edges along.
void delete_selection(Document& document);

/// Whether the selection is two nodes with no edge between them.
bool can_connect(const Document& document);

/// Joins the two selected nodes by an edge like the thinnest one that they already have.
void connect_selection(Document& document);

/// Allows two labels to meet if Omega forbids it, and the other way round.
void toggle_omega(Document& document, int a, int b);

} // namespace ramify
