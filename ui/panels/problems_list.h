#pragma once

#include <QListView>

namespace ramify {

class Document;

/// The document's violations, a row each in their order. Rows are made as they are scrolled to, so any
/// number of problems costs the same.
class ProblemsList : public QListView {
public:
    explicit ProblemsList(Document& document);

    /// Makes this row the current one, however far down it is.
    void go_to(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ramify
