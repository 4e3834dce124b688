#include "ui/jobs/best_setup.h"

#include "core/graph/error.h"
#include "core/graph/junction_view.h"
#include "core/io/rule_file.h"
#include "core/model/model.h"

#include <algorithm>
#include <limits>

namespace ramify {
namespace {

struct Candidate {
    std::string model;
    RuleSet rules;
    std::pair<std::ptrdiff_t, int> misfit; ///< Edges of unknown label, then nodes outside the model's range.
};

std::ptrdiff_t unknown_edges(const Graph& graph, const RuleSet& rules) {
    return std::ranges::count(rules.labels_of(graph), none);
}

std::optional<Model> readable_model(const std::string& name) {
    try {
        return load_model(name);
    } catch (const Error&) {
        return std::nullopt; // A damaged model must not keep a graph from opening.
    }
}

/// The best fit first.
std::vector<Candidate> shipped_candidates(const Graph& graph) {
    std::vector<Candidate> candidates;
    const int nodes = junction_view(graph).graph.node_count();
    for (const std::string& name : model_presets.names()) {
        if (const std::optional<Model> model = readable_model(name)) {
            const auto [fewest, most] = model->anatomy.node_range();
            const int outside = std::max({fewest - nodes, nodes - most, 0});
            candidates.push_back({name, model->rules, {unknown_edges(graph, model->rules), outside}});
        }
    }
    for (const std::string& name : rule_presets.names()) {
        const RuleSet rules = load_rules(name);
        candidates.push_back({"", rules, {unknown_edges(graph, rules), std::numeric_limits<int>::max()}});
    }
    std::ranges::sort(candidates, {}, [](const Candidate& candidate) {
        return std::pair(candidate.misfit, candidate.rules.label_count());
    });
    return candidates;
}

} // namespace

Setup best_setup(const Graph& graph, const Setup& current) {
    if (current.rules != current.default_rules) {
        return current;
    }
    const std::vector<Candidate> candidates = shipped_candidates(graph);
    const bool own_model =
        !current.model.empty() && std::ranges::count(candidates, current.model, &Candidate::model) == 0;
    if (candidates.empty() ||
        (own_model && unknown_edges(graph, current.rules) <= candidates[0].misfit.first)) {
        return current;
    }
    const auto model = std::ranges::find_if_not(candidates, &std::string::empty, &Candidate::model);
    return {model == candidates.end() ? "" : model->model, candidates[0].rules, candidates[0].rules};
}

} // namespace ramify
