#include "ui/viewport/label_colors.h"

#include "core/rules/rule_set.h"
#include "ui/text.h"

#include <algorithm>

namespace ramify {

LabelColors::LabelColors(const Graph& graph, const RuleSet& rules) {
    // A file may spell one label in several ways: as a number, or in another case.
    std::unordered_map<std::string_view, int> spellings;
    entry_of_edge_.reserve(graph.edges.size());
    for (const Edge& edge : graph.edges) {
        entry_of_edge_.push_back(spellings.try_emplace(edge.label, spellings.size()).first->second);
    }
    std::vector<std::tuple<int, std::string, int>> ranked;
    for (const auto& [spelling, number] : spellings) {
        const int label = spelling.empty() ? rules.label_count() + 1 : rules.find(spelling);
        ranked.emplace_back(label == none ? rules.label_count() : label, spelling, number);
    }
    std::ranges::sort(ranked);

    for (const Label& label : rules.labels) {
        colors_[label.name] = QColor(qstr(label.color));
    }
    std::vector<int> entries(ranked.size());
    int next_color = rules.label_count();
    for (const auto& [rank, spelling, number] : ranked) {
        const std::string& name = rank < rules.label_count() ? rules.labels[rank].name : spelling;
        const QColor color =
            rank == rules.label_count() ? QColor(qstr(default_color(next_color++))) : of(name);
        colors_[spelling] = color;
        if (in_use_.empty() || in_use_.back().name != qstr(name)) {
            in_use_.push_back({qstr(name), color});
        }
        entries[number] = static_cast<int>(in_use_.size()) - 1;
    }
    for (int& entry : entry_of_edge_) {
        entry = entries[entry];
    }
}

QColor LabelColors::of(const std::string& label) const {
    const auto found = colors_.find(label);
    return found == colors_.end() ? neutral : found->second;
}

} // namespace ramify
