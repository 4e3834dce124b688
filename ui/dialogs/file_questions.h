#pragma once

#include "core/io/graph_file.h"

#include <QString>

class QWidget;

// What the user is asked before a graph is read or written. An empty result means that they cancelled.
namespace ramify {

class Document;
struct Content;
struct Source;

inline constexpr auto rule_files = "Rule sets (*.json)";

std::vector<Path> ask_graphs_to_open(QWidget* window);

/// `copy` offers every format, and a name beside the graph's own.
Path ask_file_to_write(QWidget* window, const Source& source, bool copy);

struct WritingPlan {
    WriteOptions options;
    bool lossy = false;
};

/// Asks for what the format needs, and says what it would lose or replace, if anything.
std::optional<WritingPlan> plan_writing(QWidget* window, const Content& content, const Path& file);

/// Returns whether the rules were written.
bool ask_and_save_rules(QWidget* window, Document& document, RuleSet rules);

} // namespace ramify
