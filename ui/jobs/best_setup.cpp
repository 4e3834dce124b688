#include "ui/jobs/best_setup.h"

#include "core/graph/error.h"
#include "core/graph/junction_view.h"
#include "core/io/rule_file.h"
#include "core/model/model.h"
#include "core/model/skeleton.h"

#include <algorithm>
#include <cmath>

namespace ramify {
namespace {

struct Candidate {
    std::string model;
    RuleSet rules;
    std::pair<std::ptrdiff_t, double> misfit; ///< Edges of unknown label, then unlikeness().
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

/// How far a junction view is from what a model has seen: in its number of nodes, its size and its thickness.
double unlikeness(const Graph& view, const Anatomy& anatomy) {
    const auto excess = [](double value, double most) {
        return value > most && most > 0 ? std::log(value / most) : 0;
    };
    const auto [fewest, most] = anatomy.node_range();
    double sum = excess(fewest, view.node_count()) + excess(view.node_count(), most);
    if (!view.edges.empty() && (view.unit.empty() || view.unit == anatomy.unit)) {
        const double size = Frame::around(view, anatomy.space).size;
        sum +=
            excess(size, anatomy.size) + excess(anatomy.size, size) +
            3 * excess(
                    std::ranges::max(view.edges, {}, &Edge::radius).radius.value_or(0),
                    std::ranges::max(anatomy.labels, {}, &LabelStatistics::greatest_radius).greatest_radius);
    }
    return sum;
}

/// The best fit first.
std::vector<Candidate> shipped_candidates(const Graph& graph) {
    std::vector<Candidate> candidates;
    const Graph view = junction_view(graph).graph;
    for (const std::string& name : model_presets.names()) {
        if (const std::optional<Model> model = readable_model(name)) {
            candidates.push_back(
                {name, model->rules, {unknown_edges(graph, model->rules), unlikeness(view, model->anatomy)}});
        }
    }
    for (const std::string& name : rule_presets.names()) {
        const RuleSet rules = load_rules(name);
        candidates.push_back({"", rules, {unknown_edges(graph, rules), HUGE_VAL}});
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
