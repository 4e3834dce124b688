#include "ui/panels/inspection.h"

#include "core/graph/branch_measures.h"
#include "core/graph/measures.h"
#include "core/graph/topology.h"
#include "ui/document/document.h"
#include "ui/document/wording.h"
#include "ui/text.h"

#include <algorithm>
#include <cmath>

namespace ramify {
namespace {

QString whole(qsizetype count) {
    return QLocale(QLocale::English).toString(count);
}

void add_attributes(Facts& facts, const Graph& graph, const std::vector<Attribute>& attributes) {
    for (const Attribute& attribute : attributes) {
        facts.add(qstr(graph.keys[attribute.key].name), qstr(attribute.value));
    }
}

Facts facts_of_node(const Graph& graph, int index) {
    const Node& node = graph.nodes[index];
    Facts facts{"Node " + qstr(node.id)};
    for (int axis = 0; axis < 3; ++axis) {
        facts.add(QChar('x' + axis), distance(graph, node.position[axis]));
    }
    const auto ends = [&](int Edge::* end) { return std::ranges::count(graph.edges, index, end); };
    facts.add("Degree", whole(ends(&Edge::source) + ends(&Edge::target)));
    add_attributes(facts, graph, node.attributes);
    return facts;
}

Facts facts_of_link(const Graph& graph, const Link& link) {
    return {"Offered: " + describe(link),
            {{"Confidence", QString::number(percent(link.confidence)) + "%"},
             {"Length", distance(graph, (link.source.position - link.target.position).norm())},
             {"Radius", distance(graph, link.radius)}}};
}

void add_edges(Facts& facts, const Graph& graph, const std::vector<int>& edges) {
    const Edge& first = graph.edges[edges[0]];
    double length = 0;
    bool one_label = true;
    std::optional<double> thinnest;
    std::optional<double> thickest;
    for (const int index : edges) {
        const Edge& edge = graph.edges[index];
        length += graph.length(edge);
        one_label = one_label && edge.label == first.label;
        thickest = std::max(thickest, edge.radius);
        thinnest = edge.radius && (!thinnest || edge.radius < thinnest) ? edge.radius : thinnest;
    }
    facts.add("Label", !one_label ? "several" : first.label.empty() ? "none" : qstr(first.label));
    facts.add("Length", distance(graph, length));
    if (thinnest == thickest) {
        facts.add("Radius", distance(graph, thickest));
    } else {
        facts.add("Radius from", distance(graph, thinnest));
        facts.add("Radius to", distance(graph, thickest));
    }
}

} // namespace

Facts facts_of_selection(const Document& document) {
    const Graph& graph = document.graph();
    const Selection& selection = document.selection();
    const bool single = selection.nodes.size() + selection.edges.size() + selection.links.size() == 1;
    if (single && !selection.nodes.empty()) {
        return facts_of_node(graph, selection.nodes[0]);
    }
    if (single && !selection.links.empty()) {
        return facts_of_link(graph, document.content().offered[selection.links[0]]);
    }
    Facts facts{describe(selection)};
    if (!selection.edges.empty()) {
        add_edges(facts, graph, selection.edges);
    }
    if (single) {
        const Edge& edge = graph.edges[selection.edges[0]];
        facts.title = qstr(describe(graph, edge));
        if (edge.confidence) {
            facts.add("Confidence", QString::number(percent(*edge.confidence)) + "%");
        }
        add_attributes(facts, graph, edge.attributes);
    }
    return facts;
}

Inspection inspect(const Graph& graph) {
    const Measures measures = measure(graph);
    const std::vector<BranchMeasures> branches = measure_branches(graph);
    Inspection inspection{{"Graph",
                           {{"Nodes", whole(measures.nodes)},
                            {"Edges", whole(measures.edges)},
                            {"Branches", whole(std::ssize(branches))},
                            {"Total length", distance(graph, measures.total_length)},
                            {"Pieces (β₀)", whole(measures.components)},
                            {"Cycles (β₁)", whole(measures.cycles)}}}};
    const auto add_histogram = [&](auto quantity) {
        std::vector<double> values;
        for (const BranchMeasures& branch : branches) {
            if (const std::optional<double> value = std::invoke(quantity, branch)) {
                values.push_back(*value);
            }
        }
        inspection.histograms.push_back(histogram(values));
    };
    add_histogram(&BranchMeasures::length);
    add_histogram(&BranchMeasures::radius);
    add_histogram(&BranchMeasures::tortuosity);
    add_histogram(&BranchMeasures::angle);
    add_histogram(&BranchMeasures::generation);

    const Incidence incidence(graph.node_count(), graph.edges);
    std::vector<double> degrees(graph.nodes.size());
    for (int node = 0; node < graph.node_count(); ++node) {
        degrees[node] = incidence.degree(node);
    }
    inspection.histograms.push_back(histogram(degrees));
    return inspection;
}

QStringList histogram_titles() {
    return {"Branch length", "Branch radius", "Tortuosity", "Branching angle", "Generation", "Node degree"};
}

} // namespace ramify
