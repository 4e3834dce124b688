#pragma once

#include "core/io/graph_file.h"

namespace ramify {

/// Reads the curves and lines of a Slicer .mrk.json file, joined where they share a point. A curve is
/// labelled if the rules know its name, which is the file's where it has none. Throws Error.
LoadedGraph parse_markups(std::string_view text, const Path& file, const std::optional<RuleSet>& rules = {});

} // namespace ramify
