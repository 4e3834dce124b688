#include "ui/panels/omega_model.h"

#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/text.h"

#include <QColor>

namespace ramify {

OmegaModel::OmegaModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.content()) {
            refresh();
        }
    });
    refresh();
}

QVariant OmegaModel::data(const QModelIndex& index, int role) const {
    const RuleSet& rules = document_.rules();
    const int a = index.row();
    const int b = index.column();
    if (!index.isValid() || std::max(a, b) >= rules.label_count()) {
        return {};
    }
    const bool forbidden = rules.omega.forbids(a, b);
    const auto found = clashes_.find(std::minmax(a, b));
    const int clashes = found == clashes_.end() ? 0 : found->second;
    const auto sentence = [&] {
        return qstr(rules.labels[a].name + (forbidden ? " may not meet " : " may meet ") +
                    rules.labels[b].name) +
               (clashes > 0 ? ", but does at " + counted(clashes, "node") : "");
    };
    switch (role) {
    case Qt::CheckStateRole:
        return forbidden ? Qt::Checked : Qt::Unchecked;
    case Qt::ToolTipRole:
        return plain_tooltip(sentence());
    case Qt::StatusTipRole:
    case Qt::AccessibleTextRole:
        return sentence();
    case clashes_role:
        return clashes;
    default:
        return {};
    }
}

QVariant OmegaModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (section < 0 || section >= document_.rules().label_count()) {
        return {};
    }
    const Label& label = document_.rules().labels[section];
    switch (role) {
    case Qt::DisplayRole:
        return qstr(label.name);
    case Qt::ToolTipRole:
        return plain_tooltip(qstr(label.name));
    case Qt::DecorationRole:
        return QColor(qstr(label.color));
    default:
        return {};
    }
}

void OmegaModel::toggle(const QModelIndex& index) {
    if (index.isValid()) {
        toggle_omega(document_, index.row(), index.column());
    }
}

void OmegaModel::refresh() {
    const RuleSet& rules = document_.rules();
    const std::vector<int> labels = rules.labels_of(document_.graph());
    clashes_.clear();
    for (const Violation& violation : document_.violations()) {
        if (violation.rule == Rule::omega) {
            ++clashes_[std::minmax(labels[violation.edges[0]], labels[violation.edges[1]])];
        }
    }
    // A reset would lose the keyboard's place, so it is kept for when the table changes its size.
    if (size_ != rules.label_count()) {
        beginResetModel();
        size_ = rules.label_count();
        endResetModel();
    } else if (size_ > 0) {
        emit dataChanged(index(0, 0), index(size_ - 1, size_ - 1));
        emit headerDataChanged(Qt::Horizontal, 0, size_ - 1);
        emit headerDataChanged(Qt::Vertical, 0, size_ - 1);
    }
}

} // namespace ramify
