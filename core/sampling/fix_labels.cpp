#include "core/graph/cycles.h"
#include "core/graph/junction_view.h"
#include "core/graph/topology.h"
#include "core/sampling/fixes.h"
#include "core/sampling/opinion.h"

#include <algorithm>

namespace ramify {
namespace {

constexpr int deleted = -2; ///< In place of a label.

// In units of one relabelling. Surprise adds to the cost of the new label, and takes from that of the old.
constexpr double cost_of_surprise = 0.1;
constexpr double cost_of_stray_piece = 1;
constexpr double cost_of_deletion = 1.6;
constexpr double cost_of_cutting_off = 6;
constexpr int longest_cascade = 3;

/// For each branch, whether deleting it alone would break a connectivity rule.
std::vector<bool> lifelines(const Graph& view, const RuleSet& rules, const std::vector<int>& labels) {
    const bool by_source = !rules.structure.connected && std::ranges::any_of(rules.labels, &Label::source);
    std::vector<std::pair<int, int>> ends;
    ends.reserve(view.edges.size());
    for (const Edge& edge : view.edges) {
        ends.emplace_back(edge.source, edge.target);
    }
    for (int e = 0; by_source && e < view.edge_count(); ++e) { // All sources hang on one more node.
        if (labels[e] != none && rules.labels[labels[e]].source) {
            ends.emplace_back(view.edges[e].source, view.node_count());
        }
    }
    std::vector<bool> vital = on_cycles(view.node_count() + 1, ends);
    vital.flip();
    return vital;
}

class Relabelling {
public:
    Relabelling(const Denoiser* denoiser, const RuleSet& rules, const Graph& graph,
                std::span<const Violation> violations, Rule rule)
        : rules_(rules), graph_(graph), view_(junction_view(graph)),
          incidence_(view_.graph.node_count(), view_.graph.edges), given_(rules.labels_of(view_.graph)),
          labels_(given_), vital_(lifelines(view_.graph, rules, given_)), in_use_(rules.labels.size()),
          held_(given_.size()) {
        const std::vector<int> branch_of = view_.branch_of_each(graph.edge_count());
        std::vector<int> suspects;
        for (const Violation& violation : violations) {
            if (violation.rule == rule) {
                std::set<int> branches;
                for (const int edge : violation.edges) {
                    branches.insert(branch_of[edge]);
                }
                cases_.emplace_back(branches.begin(), branches.end());
                suspects.insert(suspects.end(), branches.begin(), branches.end());
            }
        }
        surprise_ = Opinion(denoiser, rules, view_.graph).surprise(suspects);
        for (const int label : given_) {
            if (label != none) {
                in_use_[label] = true;
            }
        }
    }

    void end_clashes() {
        for (const std::vector<int>& branches : cases_) {
            while (const std::optional<Plan> plan = cheapest_among(branches)) {
                for (const auto& [branch, label] : plan->changes) {
                    labels_[branch] = label;
                }
            }
        }
    }

    void adopt_strays() {
        constexpr double tolerance = 4; // A piece that is this much likelier to be rightly named has a gap.
        for (const std::vector<int>& piece : cases_) {
            const int old = labels_[piece[0]];
            std::pair best{total_surprise(piece, old) + tolerance, old};
            for (const int label : labels_beside(piece)) {
                assign(piece, label);
                if (std::ranges::none_of(piece, [&](int branch) { return clashes(branch); })) {
                    best = std::min(best, {total_surprise(piece, label), label});
                }
            }
            assign(piece, best.second);
        }
    }

    CountedFix fix() const {
        CountedFix fix;
        std::vector<int> gone;
        for (int branch = 0; branch < std::ssize(labels_); ++branch) {
            const std::vector<int>& chain = view_.original_edges[branch];
            if (labels_[branch] == deleted) {
                ++fix.deleted_branches;
                gone.insert(gone.end(), chain.begin(), chain.end());
            } else if (labels_[branch] != given_[branch]) {
                ++fix.relabelled_branches;
                for (const int edge : chain) {
                    fix.relabelled.emplace_back(edge, rules_.labels[labels_[branch]].name);
                }
            }
        }
        Fix deletion = deletion_of(graph_, std::move(gone));
        fix.deleted_edges = std::move(deletion.deleted_edges);
        fix.deleted_nodes = std::move(deletion.deleted_nodes);
        return fix;
    }

private:
    /// Changes after which none of the changed branches clashes with anything.
    struct Plan {
        double cost = 0;
        std::vector<std::pair<int, int>> changes; ///< Branch and label.
    };

    std::vector<int> neighbours(int branch) const {
        std::vector<int> found;
        for (const int node : {view_.graph.edges[branch].source, view_.graph.edges[branch].target}) {
            std::ranges::remove_copy(incidence_.at(node), std::back_inserter(found), branch);
        }
        return found;
    }

    bool clash(int a, int b) const { return rules_.omega.forbids(labels_[a], labels_[b]); }
    bool clashes_inside(int branch) const {
        return view_.original_edges[branch].size() > 1 && clash(branch, branch);
    }
    bool clashes(int branch) const {
        return clashes_inside(branch) ||
               std::ranges::any_of(neighbours(branch), [&](int other) { return clash(branch, other); });
    }

    std::set<int> labels_beside(const std::vector<int>& branches) const {
        std::set<int> labels;
        for (const int branch : branches) {
            for (const int other : neighbours(branch)) {
                if (labels_[other] >= 0) {
                    labels.insert(labels_[other]);
                }
            }
        }
        return labels;
    }

    void assign(const std::vector<int>& branches, int label) {
        for (const int branch : branches) {
            labels_[branch] = label;
        }
    }

    double total_surprise(const std::vector<int>& branches, int label) const {
        double sum = 0;
        for (const int branch : branches) {
            sum += surprise_[branch][label];
        }
        return sum;
    }

    double cost_of(int branch, int label) const {
        const double relief = cost_of_surprise * surprise_[branch][labels_[branch]];
        if (label == deleted) {
            return (vital_[branch] ? cost_of_cutting_off : cost_of_deletion) - relief;
        }
        const bool stray = rules_.structure.one_piece_per_label && in_use_[label] &&
                           !labels_beside({branch}).contains(label);
        return 1 + cost_of_surprise * surprise_[branch][label] - relief + (stray ? cost_of_stray_piece : 0);
    }

    /// Empty when none of the branches clashes with another.
    std::optional<Plan> cheapest_among(const std::vector<int>& branches) {
        std::optional<Plan> best;
        for (const int branch : branches) {
            const bool at_fault = clashes_inside(branch) || std::ranges::any_of(branches, [&](int other) {
                                      return other != branch && clash(branch, other);
                                  });
            if (at_fault && clashes(branch)) {
                if (auto plan =
                        cheapest(branch, longest_cascade, best ? best->cost : 2 * cost_of_cutting_off)) {
                    best = std::move(plan);
                }
            }
        }
        return best;
    }

    /// The cheapest plan below `budget` that changes this branch, and others up to `depth` steps from it.
    std::optional<Plan> cheapest(int branch, int depth, double budget) {
        std::vector<std::pair<double, int>> choices{{cost_of(branch, deleted), deleted}};
        for (int label = 0; label < rules_.label_count(); ++label) {
            if (label != labels_[branch]) {
                choices.emplace_back(cost_of(branch, label), label);
            }
        }
        std::ranges::sort(choices);
        std::optional<Plan> best;
        held_[branch] = true;
        for (const auto& [cost, label] : choices) {
            if (auto plan = carry_through({cost, {{branch, label}}}, depth, best ? best->cost : budget)) {
                best = std::move(plan);
            }
        }
        held_[branch] = false;
        return best;
    }

    /// Extends a plan of one change by those that it forces on the neighbours.
    std::optional<Plan> carry_through(Plan plan, int depth, double budget) {
        if (plan.cost >= budget) {
            return std::nullopt;
        }
        const auto [branch, label] = plan.changes[0];
        std::vector<std::pair<int, int>> undo{{branch, std::exchange(labels_[branch], label)}};
        bool works = !clashes_inside(branch);
        for (const int other : neighbours(branch)) {
            if (!works || !clash(branch, other)) {
                continue;
            }
            const auto more =
                depth > 0 && !held_[other] ? cheapest(other, depth - 1, budget - plan.cost) : std::nullopt;
            works = more.has_value();
            for (const auto& change : more.value_or(Plan{}).changes) {
                undo.emplace_back(change.first, std::exchange(labels_[change.first], change.second));
                plan.changes.push_back(change);
            }
            plan.cost += works ? more->cost : 0;
        }
        works = works && !clashes(branch);
        for (; !undo.empty(); undo.pop_back()) {
            labels_[undo.back().first] = undo.back().second;
        }
        return works ? std::optional(std::move(plan)) : std::nullopt;
    }

    const RuleSet& rules_;
    const Graph& graph_;
    JunctionView view_;
    Incidence incidence_;
    std::vector<int> given_; ///< The label of each branch, in the rule set.
    std::vector<int> labels_;
    std::vector<bool> vital_;
    std::vector<bool> in_use_;
    std::vector<bool> held_;              ///< Branches that the plan being tried has changed already.
    std::vector<std::vector<int>> cases_; ///< The branches of each violation.
    std::vector<std::vector<double>> surprise_;
};

CountedFix relabel(const Denoiser* denoiser, const RuleSet& rules, const Graph& graph,
                   std::span<const Violation> violations, Rule rule, void (Relabelling::*work)()) {
    if (std::ranges::count(violations, rule, &Violation::rule) == 0) {
        return {};
    }
    Relabelling relabelling(denoiser, rules, graph, violations, rule);
    (relabelling.*work)();
    return relabelling.fix();
}

} // namespace

CountedFix fix_clashes(const Denoiser* denoiser, const RuleSet& rules, const Graph& graph,
                       std::span<const Violation> violations) {
    return relabel(denoiser, rules, graph, violations, Rule::omega, &Relabelling::end_clashes);
}

CountedFix fix_stray_labels(const Denoiser* denoiser, const RuleSet& rules, const Graph& graph,
                            std::span<const Violation> violations) {
    return relabel(denoiser, rules, graph, violations, Rule::one_piece, &Relabelling::adopt_strays);
}

} // namespace ramify
