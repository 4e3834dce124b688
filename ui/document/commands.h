#pragma once

#include "core/graph/graph.h"
#include "ui/document/wording.h"

// The gestures that change a document. Each is one undo step, or nothing when it does not apply.
namespace ramify {

class Document;

/// Selected edges leave their nodes behind; selected nodes take their edges along.
void delete_selection(Document& document);

/// Whether the selection is two nodes with no edge between them.
bool can_connect(const Document& document);

/// Joins the two selected nodes by an edge like the thinnest one that they already have.
void connect_selection(Document& document);

/// Removes the selected edges and those between selected nodes, and keeps every node. If there are none, it
/// pulls the edges at the selected nodes apart.
void break_selection(Document& document);

/// Puts a node in the middle of each selected edge, and selects those.
void split_selection(Document& document);

/// Makes one node of the selected nodes and the ends of the selected edges.
void merge_selection(Document& document);

void move_selection(Document& document, const Vec3& shift);

/// Both act on the selected edges. An empty label, like an empty radius, is none.
void label_selection(Document& document, const std::string& label);
void size_selection(Document& document, std::optional<double> radius);

/// A node, a point on an edge, or a point in space.
struct Place {
    Vec3 position = Vec3::Zero();
    int node = none;
    int edge = none;
};

/// The node that draw_to() would draw from: the selection if it is one node, or else `none`.
int line_end(const Document& document);

/// Makes a node at the place unless there is one, joins it to line_end(), and selects it.
void draw_to(Document& document, const Place& place);

} // namespace ramify
