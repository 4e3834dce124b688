#include "core/rules/labels.h"

#include "core/graph/error.h"
#include "core/graph/topology.h"

#include <algorithm>
#include <utility>

namespace ramify {
namespace {

void require_free(const RuleSet& rules, const std::string& name, int owner) {
    if (name.empty()) {
        throw Error("a label needs a name");
    }
    if (const int other = rules.find(name); other != none && other != owner) {
        throw Error("'" + name + "' already means the label " + rules.labels[other].name);
    }
}

} // namespace

void add_label(RuleSet& rules, const std::string& name) {
    require_free(rules, name, none);
    // The first colour that is free or, when all are taken, the next in turn.
    int color = 0;
    while (color < rules.label_count() &&
           std::ranges::count(rules.labels, default_color(color), &Label::color) > 0) {
        ++color;
    }
    rules.labels.push_back({name, default_color(color)});
}

void rename_label(RuleSet& rules, int label, const std::string& name, const RuleSet& known) {
    require_free(rules, name, label);
    Label& renamed = rules.labels[label];
    if (known.find(renamed.name) != none) {
        renamed.aliases.push_back(renamed.name);
    }
    std::erase(renamed.aliases, name);
    renamed.name = name;
}

void remove_label(RuleSet& rules, int label) {
    rules.labels.erase(rules.labels.begin() + label);
    const auto before = [&](int index) { return index < label ? index : index + 1; };
    Omega omega;
    for (int a = 0; a < rules.label_count(); ++a) {
        for (int b = 0; b <= a; ++b) {
            omega.set(a, b, rules.omega.forbids(before(a), before(b)));
        }
    }
    rules.omega = std::move(omega);
}

LabelUse label_use(const Graph& graph, const RuleSet& rules) {
    const std::vector<int> labels = rules.labels_of(graph);
    LabelUse use{std::vector<int>(rules.labels.size())};
    use.meetings.assign(rules.labels.size(), use.edges);
    for (const int label : labels) {
        if (label != none) {
            ++use.edges[label];
        }
    }
    const Incidence incidence(graph.node_count(), graph.edges);
    std::vector<std::pair<int, bool>> here; // Each label at the node, and whether two edges have it.
    for (int node = 0; node < graph.node_count(); ++node) {
        here.clear();
        int previous = none; // A self-loop is listed twice in a row, and is one edge.
        for (const int edge : incidence.at(node)) {
            if (std::exchange(previous, edge) == edge || labels[edge] == none) {
                continue;
            }
            const auto seen = std::ranges::find(here, labels[edge], &std::pair<int, bool>::first);
            if (seen == here.end()) {
                here.emplace_back(labels[edge], false);
            } else {
                seen->second = true;
            }
        }
        for (const auto& [a, twice] : here) {
            for (const auto& other : here) {
                use.meetings[a][other.first] += a != other.first || twice ? 1 : 0;
            }
        }
    }
    return use;
}

} // namespace ramify
