#pragma once

#include "ui/document/document.h"

namespace ramify {

/// The setup for a graph that has just been opened: the shipped rules and model that know the labels of most
/// of its edges and, among equals, were made for graphs of its size. `current` stays if its rules are edited,
/// or if its model is the user's own and knows the labels as well. Reads files.
Setup best_setup(const Graph& graph, const Setup& current);

} // namespace ramify
