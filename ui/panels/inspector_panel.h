#pragma once

#include <QTreeWidget>

namespace ramify {

class Document;

/// The measures of the graph, and the attributes of what is selected.
class InspectorPanel : public QTreeWidget {
public:
    explicit InspectorPanel(Document& document);

protected:
    void drawBranches(QPainter* /*painter*/, const QRect& /*rect*/,
                      const QModelIndex& /*index*/) const override {}

private:
    void describe_graph();
    void describe_selection();
    QString distance(double value) const;

    Document& document_;
    QTreeWidgetItem* graph_;
    QTreeWidgetItem* selection_;
};

} // namespace ramify
