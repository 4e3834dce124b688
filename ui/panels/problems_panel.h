#pragma once

#include <QListView>

namespace ramify {

class Document;

/// Lists the document's violations as they come and go. Choosing one selects what it involves.
class ProblemsPanel : public QListView {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document);

signals:
    /// A problem was chosen, and is now the document's selection.
    void chosen();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void choose(const QModelIndex& index);

    Document& document_;
};

} // namespace ramify
