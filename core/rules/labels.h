#pragma once

#include "core/rules/rule_set.h"

// Changes to a rule set's labels, and how a graph uses them.
namespace ramify {

/// Appends a label that may meet every other. Throws Error if the name is empty or means a label already.
void add_label(RuleSet& rules, const std::string& name);

/// The old name stays as an alias if `known`, the rules that the model came with, call a label so. Throws
/// Error if the name is empty or means another label.
void rename_label(RuleSet& rules, int label, const std::string& name, const RuleSet& known);

/// The other labels keep their cells of Omega.
void remove_label(RuleSet& rules, int label);

struct LabelUse {
    std::vector<int> edges; ///< For each label, how many edges have it.

    /// For each two labels, at how many nodes two distinct edges with them meet.
    std::vector<std::vector<int>> meetings;
};

LabelUse label_use(const Graph& graph, const RuleSet& rules);

} // namespace ramify
