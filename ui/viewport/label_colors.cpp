#include "ui/viewport/label_colors.h"

#include "core/rules/rule_set.h"
#include "ui/text.h"

#include <algorithm>

namespace ramify {

LabelColors::LabelColors(const Graph& graph, const RuleSet& rules) {
    const std::vector<int> labels = rules.labels_of(graph);
    for (int index = 0; index < rules.label_count(); ++index) {
        const Label& label = rules.labels[index];
        colors_[label.name] = QColor(qstr(label.color));
        if (std::ranges::find(labels, index) != labels.end()) {
            in_use_.push_back({qstr(label.name), colors_[label.name]});
        }
    }
    int next_color = rules.label_count();
    for (const std::string& name : unknown_labels(graph, rules)) {
        colors_[name] = QColor(qstr(default_color(next_color++)));
        in_use_.push_back({qstr(name), colors_[name]});
    }
    bool unlabelled = false;
    for (int e = 0; e < graph.edge_count(); ++e) {
        unlabelled = unlabelled || graph.edges[e].label.empty();
        if (labels[e] != none) { // The file may spell a label as a number, or in another case.
            colors_.try_emplace(graph.edges[e].label, of(rules.labels[labels[e]].name));
        }
    }
    if (unlabelled) {
        in_use_.push_back({"no label", neutral});
    }
}

QColor LabelColors::of(const std::string& label) const {
    const auto found = colors_.find(label);
    return found == colors_.end() ? neutral : found->second;
}

} // namespace ramify
