#pragma once

#include <QImage>

namespace ramify {

struct Graph;
struct RuleSet;

/// A square picture of the graph on a clear ground, as the view first shows it. Any thread may draw one.
QImage thumbnail(const Graph& graph, const RuleSet& rules, int pixels);

} // namespace ramify
