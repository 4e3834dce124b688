#pragma once

#include <QWidget>

class QListView;
class QPushButton;
class QSpinBox;

namespace ramify {

class Document;
class Jobs;

/// Lists the links on offer, the surest first, to accept or reject them. Its selection is the document's.
/// actions() is the Links menu.
class LinksPanel : public QWidget {
    Q_OBJECT

public:
    /// `another` asks the model for other links.
    LinksPanel(Document& document, Jobs& jobs, QAction* another);

signals:
    /// A link was chosen, and is now the document's selection.
    void chosen();

private:
    class Rows;

    void add_actions();
    void lay_out(QAction* another);
    void accept(const std::vector<int>& links);

    /// Decides on the selected links and, if that was a single one, goes on to the next.
    void decide(bool accepted);
    void go_to(int row);
    void show_selection();
    void refresh();

    Document& document_;
    Jobs& jobs_;
    Rows* rows_;
    QListView* list_;
    QSpinBox* threshold_;
    QPushButton* accept_many_ = nullptr;
    bool following_ = false; ///< The list and the document are being brought into step.
};

} // namespace ramify
