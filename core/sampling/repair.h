#pragma once

#include "core/sampling/sampler.h"

namespace ramify {

/// A change that removes violations. Indices are into the graph before it.
struct Fix {
    std::vector<std::pair<int, std::string>> relabelled; ///< Edges and their new labels.
    std::vector<int> deleted_edges;
    std::vector<int> deleted_nodes;

    bool empty() const { return relabelled.empty() && deleted_edges.empty() && deleted_nodes.empty(); }
};

void apply(const Fix& fix, Graph& graph);

/// One line in the imperative, such as "Relabel L-ICA n3–n7 as L-MCA".
std::string describe(const Graph& graph, const Fix& fix);

/// The smallest change found that removes this violation and adds none against Omega. For a loose fragment,
/// which complete() might join instead, it is to delete it. `denoiser` may be null; if given, it breaks ties.
Fix fix_for(const Denoiser* denoiser, const RuleSet& rules, const Graph& graph, const Violation& violation);

struct Repair : Sample {
    int relabelled = 0; ///< These three count branches, however many edges each is made of.
    int deleted = 0;
    int linked = 0;
    int dropped = 0; ///< Fragments that nothing could be found to join.
};

/// Labels what has no label, relabels and deletes as little as it can until the projector's rules hold,
/// completes the graph, and then drops the small fragments that still break a connectivity rule. A warning
/// names what is still unmet. Only the watcher's stop token is used.
Repair repair(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph,
              const CompleteOptions& options, const Watcher& watcher = {});

/// "relabelled 2 branches, deleted 1 and added 3 links".
std::string describe(const Repair& repair);

} // namespace ramify
