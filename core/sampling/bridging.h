#pragma once

#include "core/graph/junction_view.h"
#include "core/sampling/run.h"

namespace ramify {

/// Whether most of the graph's nodes only trace the course of its branches.
bool is_dense(const Graph& graph, const JunctionView& view);

/// Joins the components of a dense graph wherever Gaps finds a bridge likelier than `least_chance`, the
/// options allow it and the projector lets it in. Between two different vessels of the rule set it adds none,
/// since whether they meet is a matter of anatomy. Returns how many it added.
int bridge_gaps(Run& run, const RuleSet& rules, const CompleteOptions& options, double least_chance);

} // namespace ramify
