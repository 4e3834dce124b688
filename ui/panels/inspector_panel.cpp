#include "ui/panels/inspector_panel.h"

#include "core/graph/measures.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/text.h"

#include <QHeaderView>

#include <cmath>

namespace ramify {
namespace {

QTreeWidgetItem* add_section(QTreeWidget* tree, const QString& title) {
    auto* section = new QTreeWidgetItem(tree, {title});
    QFont font = tree->font();
    font.setBold(true);
    section->setFont(0, font);
    section->setFirstColumnSpanned(true);
    section->setExpanded(true);
    section->setSizeHint(0, {0, tree->fontMetrics().height() + 12});
    return section;
}

void add_row(QTreeWidgetItem* section, const QString& name, const QString& value) {
    auto* row = new QTreeWidgetItem(section, {name, value});
    row->setToolTip(1, plain_tooltip(value));
    row->setSizeHint(0, {0, section->treeWidget()->fontMetrics().height() + 3});
}

void add_attributes(QTreeWidgetItem* section, const Graph& graph, const std::vector<Attribute>& attributes) {
    for (const Attribute& attribute : attributes) {
        add_row(section, qstr(graph.keys[attribute.key].name), qstr(attribute.value));
    }
}

} // namespace

InspectorPanel::InspectorPanel(Document& document)
    : document_(document), graph_(add_section(this, "Graph")), selection_(add_section(this, {})) {
    setObjectName("inspector");
    setColumnCount(2);
    setColumnWidth(0, fontMetrics().horizontalAdvance("Total length") + 32);
    setHeaderHidden(true);
    setIndentation(6);
    setItemsExpandable(false);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(NoFrame);

    viewport()->setBackgroundRole(QPalette::Window);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.graph) {
            describe_graph();
        }
        describe_selection();
    });
    describe_graph();
}

void InspectorPanel::describe_graph() {
    qDeleteAll(graph_->takeChildren());
    const Measures measures = measure(document_.graph());
    add_row(graph_, "Nodes", QString::number(measures.nodes));
    add_row(graph_, "Edges", QString::number(measures.edges));
    add_row(graph_, "Pieces", QString::number(measures.components));
    add_row(graph_, "Cycles", QString::number(measures.cycles));
    add_row(graph_, "Total length", distance(measures.total_length));
}

void InspectorPanel::describe_selection() {
    qDeleteAll(selection_->takeChildren());
    const Graph& graph = document_.graph();
    const auto& [nodes, edges, links] = document_.selection();
    selection_->setText(0, describe(document_.selection()));
    if (nodes.size() == 1 && edges.empty()) {
        const Node& node = graph.nodes[nodes[0]];
        selection_->setText(0, "Node " + qstr(node.id));
        for (int axis = 0; axis < 3; ++axis) {
            add_row(selection_, QChar('x' + axis), distance(node.position[axis]));
        }
        add_attributes(selection_, graph, node.attributes);
    }
    if (!edges.empty()) {
        double length = 0;
        for (const int edge : edges) {
            length += graph.length(graph.edges[edge]);
        }
        add_row(selection_, "Length", distance(length));
    }
    if (edges.size() == 1 && nodes.empty()) {
        const Edge& edge = graph.edges[edges[0]];
        selection_->setText(0, qstr(describe(graph, edge)));
        add_row(selection_, "Radius", edge.radius ? distance(*edge.radius) : "unknown");
        if (edge.confidence) {
            add_row(selection_, "Confidence", QString::number(100 * *edge.confidence, 'f', 0) + "%");
        }
        add_attributes(selection_, graph, edge.attributes);
    }
}

QString InspectorPanel::distance(double value) const {
    const bool large = std::abs(value) >= 1000;
    return QString::number(value, large ? 'f' : 'g', large ? 0 : 4) + " " + qstr(document_.graph().unit);
}

} // namespace ramify
