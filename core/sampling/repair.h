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
    int labelled = 0;   ///< Edges that had no label.
    int relabelled = 0; ///< These three count branches, however many edges each is made of.
    int deleted = 0;
    int linked = 0;
    int dropped = 0; ///< Fragments that nothing could be found to join.
};

/// Labels what has no label, relabels and deletes as little as it can until the projector's rules hold, and
/// completes the graph. Fragments that still break a connectivity rule are joined by their likeliest link, or
/// dropped if they are small and have no likely one. A warning names what is still unmet. Only the watcher's
/// stop token is used.
Repair repair(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph,
              const CompleteOptions& options, const Watcher& watcher = {});

/// "relabelled 2 branches, added 3 links".
std::string describe(const Repair& repair);

} // namespace ramify
