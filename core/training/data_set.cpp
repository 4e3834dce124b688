#include "core/training/data_set.h"

#include "core/graph/edits.h"
#include "core/graph/error.h"
#include "core/graph/junction_view.h"
#include "core/graph/measures.h"
#include "core/graph/median.h"
#include "core/graph/topology.h"
#include "core/io/graph_file.h"

#include <algorithm>
#include <map>

namespace ramify {
namespace {

// Attention costs the square of the nodes.
constexpr int most_training_nodes = 5000;

Graph load_for_training(const Path& path, const std::optional<RuleSet>& rules) {
    Graph graph = junction_view(load_graph(path, {rules}).graph).graph;
    std::erase_if(graph.edges, [](const Edge& edge) { return edge.source == edge.target; });
    const Incidence incidence(graph.node_count(), graph.edges);
    std::vector<int> isolated;
    for (int node = 0; node < graph.node_count(); ++node) {
        if (incidence.degree(node) == 0) {
            isolated.push_back(node);
        }
    }
    remove_nodes(graph, isolated);
    if (graph.edge_count() < 2 || graph.node_count() > most_training_nodes) {
        throw Error(path.string() + ": training needs from 2 branches to " +
                    std::to_string(most_training_nodes) + " junctions and ends");
    }
    return graph;
}

/// Sums over the edges of one label.
struct LabelSums {
    LabelStatistics statistics;
    int edges = 0;

    void add(const Edge& edge, const Point& middle) {
        statistics.centre += middle.cast<double>();
        ++edges;
        if (edge.radius.value_or(0) > 0) {
            const bool first = statistics.greatest_radius == 0;
            statistics.least_radius = first ? *edge.radius : std::min(statistics.least_radius, *edge.radius);
            statistics.greatest_radius = std::max(statistics.greatest_radius, *edge.radius);
        }
    }
};

} // namespace

std::string Subject::person() const {
    const std::string name = path.stem().string();
    return name.substr(0, name.find('-'));
}

std::vector<Subject> load_subjects(const Path& folder, const std::optional<RuleSet>& rules,
                                   const Notify& notify) {
    std::vector<Subject> subjects;
    for (const Path& path : graph_files_in(folder)) {
        try {
            subjects.push_back({path, load_for_training(path, rules)});
        } catch (const Error& error) {
            notify(std::string("skipped ") + error.what());
        }
    }
    if (subjects.empty()) {
        throw Error(folder.string() + ": none of the files can be used");
    }
    return subjects;
}

std::vector<Subject> hold_out(std::vector<Subject>& subjects) {
    std::map<std::string, int> people;
    for (const Subject& subject : subjects) {
        people.emplace(subject.person(), static_cast<int>(people.size()));
    }
    // Names such as case-01, case-02 name one "person"; then each file stands for itself.
    std::vector<Subject> kept;
    std::vector<Subject> held;
    for (int s = 0; s < std::ssize(subjects); ++s) {
        const int number = people.size() > 1 ? people.at(subjects[s].person()) : s;
        (number % 10 == 1 ? held : kept).push_back(std::move(subjects[s]));
    }
    subjects = std::move(kept);
    return held;
}

RuleSet propose_rules(const std::vector<Subject>& subjects) {
    RuleSet rules{.name = "proposed", .structure = {.acyclic = true, .connected = true}};
    Omega meeting;
    for (const Subject& subject : subjects) {
        const Graph& graph = subject.graph;
        for (const std::string& name : unknown_labels(graph, rules)) {
            if (rules.find(name) == none) {
                rules.labels.push_back({name, default_color(rules.label_count())});
            }
        }
        for (const Role& role : to_skeleton(graph, {}, rules.labels_of(graph)).roles()) {
            for (const int a : role) {
                for (const int b : role) {
                    meeting.set(a, b, true);
                }
            }
        }
        const Measures measures = measure(graph);
        rules.structure.acyclic &= measures.cycles == 0;
        rules.structure.connected &= measures.components == 1;
    }
    for (int a = 0; a < rules.label_count(); ++a) {
        for (int b = 0; b < a; ++b) {
            rules.omega.set(a, b, !meeting.forbids(a, b));
        }
    }
    return rules;
}

Anatomy survey(const std::vector<Subject>& subjects, const RuleSet& rules) {
    Anatomy anatomy{subjects[0].graph.unit, subjects[0].graph.space};
    std::map<int, LabelSums> sums;
    std::vector<double> sizes;
    for (const auto& [path, graph] : subjects) {
        if (const std::vector<std::string> unknown = unknown_labels(graph, rules); !unknown.empty()) {
            throw Error(path.string() + ": the rule set has no label '" + unknown[0] +
                        "'; add it, or leave out --rules to have rules proposed");
        }
        if (graph.unit != anatomy.unit) {
            throw Error(path.string() + ": its unit is '" + graph.unit + "', but that of " +
                        subjects[0].path.string() + " is '" + anatomy.unit + "'");
        }
        const Frame frame = Frame::around(graph, anatomy.space);
        sizes.push_back(frame.size);
        const std::vector<int> labels = rules.labels_of(graph);
        for (int e = 0; e < graph.edge_count(); ++e) {
            const Edge& edge = graph.edges[e];
            sums[labels[e]].add(
                edge,
                frame.to_model((graph.nodes[edge.source].position + graph.nodes[edge.target].position) / 2));
        }
    }
    anatomy.size = median(std::move(sizes));
    for (auto& [label, sum] : sums) {
        sum.statistics.name = label == none ? "" : rules.labels[label].name;
        sum.statistics.centre /= sum.edges;
        anatomy.labels.push_back(sum.statistics);
    }
    return anatomy;
}

std::vector<Skeleton> to_skeletons(const std::vector<Subject>& subjects, const Anatomy& anatomy,
                                   const RuleSet& rules) {
    std::vector<Skeleton> skeletons;
    for (const Subject& subject : subjects) {
        Frame frame = Frame::around(subject.graph, anatomy.space);
        frame.size = anatomy.size;
        const std::vector<int> labels = model_labels(subject.graph, anatomy, rules);
        if (std::ranges::count(labels, none) == 0) {
            skeletons.push_back(to_skeleton(subject.graph, frame, labels));
        }
    }
    return skeletons;
}

} // namespace ramify
