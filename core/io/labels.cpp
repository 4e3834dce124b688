#include "core/io/labels.h"

#include "core/io/text.h"

#include <algorithm>

namespace ramify {

std::optional<long> label_number(const std::string& label, const std::optional<RuleSet>& rules) {
    if (const std::optional<long> number = to_whole_number(label); number || !rules) {
        return number;
    }
    const int known = rules->find(label);
    if (known == none || rules->labels[known].numbers.empty()) {
        return std::nullopt;
    }
    return rules->labels[known].numbers.front();
}

bool is_label_type(const AttributeKey& key) {
    return key.owner == AttributeKey::Owner::edge && key.name == "label";
}

std::string label_type(const Graph& graph, const std::optional<RuleSet>& rules) {
    const auto key = std::ranges::find_if(graph.keys, is_label_type);
    if (key == graph.keys.end()) {
        return "string";
    }
    const bool fractions = key->type == "float" || key->type == "double";
    const bool fits = std::ranges::all_of(graph.edges, [&](const Edge& edge) {
        return edge.label.empty() || label_number(edge.label, rules) || (fractions && to_number(edge.label));
    });
    return fits ? key->type : "string";
}

std::string written_label(const std::string& label, const std::string& type,
                          const std::optional<RuleSet>& rules) {
    if (type == "string" || label.empty() || ((type == "float" || type == "double") && to_number(label))) {
        return label;
    }
    return std::to_string(label_number(label, rules).value());
}

void name_labels(LoadedGraph& loaded, const RuleSet& rules, const std::string& file_name) {
    Graph& graph = loaded.graph;
    if (const std::vector<std::string> unknown = unknown_labels(graph, rules); !unknown.empty()) {
        loaded.warnings.push_back(file_name +
                                  ": the rules do not know these labels, so they are kept and clash "
                                  "with nothing: " +
                                  short_list(unknown));
    }
    const std::vector<int> known = rules.labels_of(graph);
    for (int e = 0; e < graph.edge_count(); ++e) {
        if (known[e] != none) {
            graph.edges[e].label = rules.labels[known[e]].name;
        }
    }
    // Readers put this key last. Left there, it would turn the names into numbers again on saving.
    if (!graph.keys.empty() && is_label_type(graph.keys.back()) &&
        label_type(graph, std::nullopt) == "string") {
        graph.keys.pop_back();
    }
}

} // namespace ramify
