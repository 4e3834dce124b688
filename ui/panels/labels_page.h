#pragma once

#include <QWidget>

#include <vector>

class QLineEdit;
class QTableView;

namespace ramify {

class Document;

/// Lists the rule set's labels, to add, rename, recolour and remove them and to make them sources. Its
/// actions() belong in the Rules menu.
class LabelsPage : public QWidget {
    Q_OBJECT

public:
    explicit LabelsPage(Document& document);

    /// LabelUse::edges for the document as it is.
    void set_edge_counts(std::vector<int> counts);

signals:
    /// One of its actions needs it on the screen.
    void wanted();

private:
    class Table;

    void add_actions();
    void add();
    void recolor(int label);

    Document& document_;
    Table* table_;
    QTableView* view_;
    QLineEdit* new_name_;
};

} // namespace ramify
