#include "core/graph/junction_view.h"
#include "core/graph/topology.h"
#include "core/sampling/mismatch.h"
#include "core/sampling/prediction.h"
#include "core/sampling/sampler.h"

namespace ramify {
namespace {

/// Labels the branches of a junction view one by one, each only with a label that its neighbours allow.
class Labelling {
public:
    Labelling(const Graph& graph, const RuleSet& rules)
        : rules_(rules), view_(junction_view(graph)), incidence_(view_.graph.node_count(), view_.graph.edges),
          labels_(rules.labels_of(view_.graph)) {}

    const JunctionView& view() const { return view_; }

    /// Each branch takes the class of its radius, raised where a neighbour's is so much higher that Omega
    /// forbids the pair.
    void label_by_radius() {
        std::vector<int> classes(labels_.size(), none);
        std::vector<std::vector<int>> of_class(rules_.labels.size());
        for (const int edge : unlabelled()) {
            if (const int found = class_of(view_.graph.edges[edge].radius); found != none) {
                classes[edge] = found;
                of_class[found].push_back(edge);
            }
        }
        // From the thickest class down, so that each branch is raised by neighbours that are final.
        for (int current = rules_.label_count() - 1; current >= 0; --current) {
            for (std::size_t next = 0; next < of_class[current].size(); ++next) {
                const int edge = of_class[current][next];
                if (labels_[edge] == none) {
                    assign_nearest(edge, current);
                    raise_neighbours(edge, current, classes, of_class);
                }
            }
        }
    }

    /// The surest branches go first, and the network sees their labels when it is asked about the rest.
    void label_by_network(const Denoiser& denoiser, const Watcher& watcher) {
        constexpr double certain = 0.995;
        const Anatomy& anatomy = denoiser.model().anatomy;
        const std::vector<int> rule_label = rule_labels(anatomy, rules_);
        std::vector<int> open = unlabelled();
        if (open.empty()) {
            return;
        }
        Skeleton skeleton = to_skeleton(view_.graph, Frame::around(view_.graph, anatomy.space),
                                        model_labels(view_.graph, anatomy, rules_));
        const EdgeQuestion question{candidate_pairs(skeleton.points)};
        while (!open.empty()) {
            watcher.pause_point();
            const Rows answer = predict(denoiser, skeleton, question).rows;
            const auto best_for = [&](int edge) {
                const std::vector<double> chances = label_chances(answer.row(edge), anatomy.label_count());
                std::pair best{-1.0, none};
                for (int label = 0; label < anatomy.label_count(); ++label) {
                    if (chances[label] > best.first && fits(edge, rule_label[label])) {
                        best = {chances[label], label};
                    }
                }
                return best;
            };
            std::vector<std::pair<double, int>> surest;
            for (const int edge : std::exchange(open, {})) {
                surest.emplace_back(best_for(edge).first, edge);
            }
            std::ranges::sort(surest, std::greater{});
            for (std::size_t rank = 0; rank < surest.size(); ++rank) {
                const auto [chance, edge] = surest[rank];
                if (4 * rank >= surest.size() && chance < certain) {
                    open.push_back(edge);
                } else if (const int label = best_for(edge).second; label != none) {
                    skeleton.links[edge].label = label;
                    assign(edge, rule_label[label], anatomy.labels[label].name);
                }
            }
        }
    }

    std::vector<int> unlabelled() const {
        std::vector<int> edges;
        for (int edge = 0; edge < view_.graph.edge_count(); ++edge) {
            if (view_.graph.edges[edge].label.empty()) {
                edges.push_back(edge);
            }
        }
        return edges;
    }

private:
    std::vector<int> neighbours(int edge) const {
        std::vector<int> found;
        for (const int node : {view_.graph.edges[edge].source, view_.graph.edges[edge].target}) {
            std::ranges::remove_copy(incidence_.at(node), std::back_inserter(found), edge);
        }
        return found;
    }

    bool fits(int edge, int label) const {
        const bool meets_itself = view_.original_edges[edge].size() > 1;
        return (!meets_itself || !rules_.omega.forbids(label, label)) &&
               std::ranges::none_of(neighbours(edge),
                                    [&](int other) { return rules_.omega.forbids(label, labels_[other]); });
    }

    void assign(int edge, int label, const std::string& name) {
        labels_[edge] = label;
        view_.graph.edges[edge].label = name;
    }

    int class_of(std::optional<double> radius) const {
        int found = none;
        for (int label = 0; radius && label < rules_.label_count(); ++label) {
            const std::optional<double> least = rules_.labels[label].least_radius;
            found = least && *radius >= *least ? label : found;
        }
        return found;
    }

    /// Only a label that the user has set can keep a branch from the class that it wants.
    void assign_nearest(int edge, int wanted) {
        for (int distance = 0; distance < rules_.label_count(); ++distance) {
            for (const int label : {wanted + distance, wanted - distance}) {
                if (label >= 0 && label < rules_.label_count() && fits(edge, label)) {
                    assign(edge, label, rules_.labels[label].name);
                    return;
                }
            }
        }
    }

    void raise_neighbours(int edge, int current, std::vector<int>& classes,
                          std::vector<std::vector<int>>& of_class) const {
        for (const int other : neighbours(edge)) {
            while (classes[other] != none && classes[other] < current &&
                   rules_.omega.forbids(classes[other], labels_[edge])) {
                of_class[++classes[other]].push_back(other);
            }
        }
    }

    const RuleSet& rules_;
    JunctionView view_;
    Incidence incidence_;
    std::vector<int> labels_; ///< For each branch, in the rule set.
};

} // namespace

Sample label(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph, const Watcher& watcher) {
    watcher.pause_point();
    require_deletion_noise(denoiser.model());
    const Anatomy& anatomy = denoiser.model().anatomy;
    Labelling labelling(graph, rules);
    if (graph.unit.empty() || graph.unit == anatomy.unit) {
        labelling.label_by_radius();
    }
    const JunctionView& view = labelling.view();
    Sample sample{graph, mismatches(view.graph, denoiser, rules)};
    labelling.label_by_network(denoiser, watcher);
    for (int branch = 0; branch < view.graph.edge_count(); ++branch) {
        for (const int edge : view.original_edges[branch]) {
            sample.graph.edges[edge].label = view.graph.edges[branch].label;
        }
    }
    if (const std::vector<int> left = labelling.unlabelled(); !left.empty()) {
        sample.warnings.push_back(
            "Branches left without a label: " + std::to_string(left.size()) + ", such as " +
            describe(view.graph, view.graph.edges[left[0]]) +
            ". No label of the model fits between their neighbours; they may be false bridges.");
    }
    return sample;
}

} // namespace ramify
