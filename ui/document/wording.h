#pragma once

#include <QString>

#include <optional>

// How the window speaks of graphs and their parts.
namespace ramify {

struct Content;
struct Graph;
struct Link;
struct Selection;
struct Source;

/// A confidence as people see it, so that a threshold takes just the links that appear to reach it.
int percent(double confidence);

/// To four digits, or to the unit from 1,000 up.
QString rounded(double value);

/// "2.5 mm", or "unknown".
QString distance(const Graph& graph, std::optional<double> value);

/// "5 nodes and 4 edges".
QString size_of(const Graph& graph);

/// "L-PCA n3–n7".
QString describe(const Link& link);

/// "2 edges and 1 node".
QString describe(const Selection& selection);

/// One line on a node, an edge or an offered link; empty for nothing.
QString describe_one(const Content& content, const Selection& item);

/// The folder and the name of the graph's file, with this ending.
QString suggested_file(const Source& source, const QString& ending);

} // namespace ramify
