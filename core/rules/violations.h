#pragma once

#include "core/rules/rule_set.h"

namespace ramify {

enum class Rule {
    omega,     ///< Two edges with a forbidden pair of labels share a node.
    cycle,     ///< An edge closes a cycle.
    degree,    ///< A node has too many edges.
    connected, ///< A component besides the largest.
    source,    ///< A component holds no source label.
    one_piece, ///< A piece of a label besides its largest.
};

/// The rule's name in reports: "omega", "cycle", "degree", "connected", "source" or "one-piece".
std::string_view name_of(Rule rule);

/// Deleting edges can never break these rules, so the projector can enforce them one edge at a time.
constexpr bool survives_deletion(Rule rule) {
    return rule == Rule::omega || rule == Rule::cycle || rule == Rule::degree;
}

struct Violation {
    Rule rule = Rule::omega;
    int node = none;        ///< Where it happens, or a node of the stray component or piece.
    std::vector<int> edges; ///< The two that clash, the one that closes a cycle, or all that are involved.

    bool operator==(const Violation&) const = default;
};

/// Every violation, ordered by rule. Omega is reported once for each node and pair of labels; its `edges`
/// start with one edge of each label and go on with the node's other edges of those labels.
std::vector<Violation> check(const Graph& graph, const RuleSet& rules);

/// One line for a person, such as "BA n1–n2 may not meet L-ACA n2–n5 at n2".
std::string describe(const Graph& graph, const Violation& violation);

} // namespace ramify
