#pragma once

#include <QString>

namespace ramify {

struct Content;
struct Selection;

/// "2 edges and 1 node".
QString describe(const Selection& selection);

/// One line on a node, an edge or an offered link; empty for nothing.
QString describe_one(const Content& content, const Selection& item);

} // namespace ramify
