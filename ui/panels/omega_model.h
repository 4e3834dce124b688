#pragma once

#include <QAbstractTableModel>

#include <vector>

namespace ramify {

class Document;

/// Omega as a table of labels against labels. A cell is checked if its pair is forbidden; toggling it edits
/// the document, so its mirror image follows.
class OmegaModel : public QAbstractTableModel {
public:
    /// At how many nodes of the graph the cell's labels meet.
    static constexpr int meetings_role = Qt::UserRole;

    OmegaModel(Document& document, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : size_; }
    int columnCount(const QModelIndex& parent = {}) const override { return rowCount(parent); }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    void toggle(const QModelIndex& index);

    /// LabelUse::meetings for the document as it is.
    void set_meetings(std::vector<std::vector<int>> meetings);

private:
    void refresh();

    Document& document_;
    int size_ = 0;
    std::vector<std::vector<int>> meetings_; ///< Empty until they have been counted.
};

} // namespace ramify
