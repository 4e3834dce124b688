#pragma once

#include "core/io/graph_file.h"

// Labels between files, which may number them, and rule sets, which name them.
namespace ramify {

/// The whole number that the label is, or else the first that the rules give it.
std::optional<long> label_number(const std::string& label, const std::optional<RuleSet>& rules);

/// Whether the key only records that the file held the labels as numbers of its type. It has no values.
bool is_label_type(const AttributeKey& key);

/// The type to write the labels in: that of the graph's file if it was numeric and every label has a number,
/// and otherwise "string".
std::string label_type(const Graph& graph, const std::optional<RuleSet>& rules);

/// The label as a file of that type holds it.
std::string written_label(const std::string& label, const std::string& type,
                          const std::optional<RuleSet>& rules);

/// Gives each label that the rules know the rules' own name, and warns of the others.
void name_labels(LoadedGraph& loaded, const RuleSet& rules, const std::string& file_name);

} // namespace ramify
