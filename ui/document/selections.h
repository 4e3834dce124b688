#pragma once

#include "core/graph/reach.h"
#include "ui/document/document.h"

// Makes selections from others.
namespace ramify {

inline Selection selection_of(Part part) {
    return {std::move(part.nodes), std::move(part.edges)};
}

Selection everything_in(const Graph& graph);

/// These keep the order in which things were selected.
Selection united(const Selection& selection, const Selection& items);
Selection without(Selection selection, const Selection& items);

/// Adds one item, or takes it out if it is there.
Selection toggled(const Selection& selection, const Selection& item);

bool holds(const Selection& selection, const Selection& items);

/// The nodes, and the ends of the edges: sorted, and each once.
std::vector<int> nodes_of(const Graph& graph, const Selection& selection);

/// The shortest way from the last node of one selection, or else from its last edge, to that of the other.
/// Empty if there is none.
Selection path_between(const Graph& graph, const Selection& from, const Selection& to);

} // namespace ramify
