#include "core/rules/rule_set.h"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <unordered_map>

namespace ramify {

void Omega::set(int a, int b, bool forbidden) {
    if (forbidden) {
        forbidden_.insert(std::minmax(a, b));
    } else {
        forbidden_.erase(std::minmax(a, b));
    }
}

int RuleSet::find(std::string_view label) const {
    const auto same = [&](const std::string& spelling) {
        return boost::iequals(spelling, label, std::locale::classic());
    };
    auto found = std::ranges::find_if(labels, [&](const Label& known) {
        return same(known.name) || std::ranges::any_of(known.aliases, same);
    });
    if (found == labels.end()) {
        double number = 0; // Tables that went through pandas spell 3 as 3.0.
        const auto [end, error] = std::from_chars(label.begin(), label.end(), number);
        if (error == std::errc{} && end == label.end()) {
            found = std::ranges::find_if(
                labels, [&](const Label& known) { return std::ranges::count(known.numbers, number) > 0; });
        }
    }
    return found == labels.end() ? none : static_cast<int>(found - labels.begin());
}

std::vector<int> RuleSet::labels_of(const Graph& graph) const {
    std::unordered_map<std::string_view, int> seen;
    std::vector<int> indices;
    indices.reserve(graph.edges.size());
    for (const Edge& edge : graph.edges) {
        const auto [entry, is_new] = seen.try_emplace(edge.label);
        if (is_new) {
            entry->second = find(edge.label);
        }
        indices.push_back(entry->second);
    }
    return indices;
}

std::vector<std::string> unknown_labels(const Graph& graph, const RuleSet& rules) {
    const std::vector<int> labels = rules.labels_of(graph);
    std::set<std::string> unknown;
    for (int e = 0; e < graph.edge_count(); ++e) {
        if (labels[e] == none && !graph.edges[e].label.empty()) {
            unknown.insert(graph.edges[e].label);
        }
    }
    return {unknown.begin(), unknown.end()};
}

std::string default_color(int index) {
    // Chosen to stay apart under the common kinds of colour blindness. Pure red is left to violations.
    static constexpr std::array colors{"#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#0072b2",
                                       "#d9c92e", "#8a6fdf", "#a6761d", "#7fd4c1", "#99a83a"};
    return colors.at(index % colors.size());
}

} // namespace ramify
