#include "ui/panels/omega_model.h"

#include "ui/document/document.h"
#include "ui/document/rule_commands.h"
#include "ui/text.h"

#include <QColor>

namespace ramify {

OmegaModel::OmegaModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.setup) {
            refresh();
        }
    });
    refresh();
}

QVariant OmegaModel::data(const QModelIndex& index, int role) const {
    const RuleSet& rules = document_.rules();
    const int a = index.row();
    const int b = index.column();
    if (!index.isValid() || std::max(a, b) >= std::min(size_, rules.label_count())) {
        return {};
    }
    const bool forbidden = rules.omega.forbids(a, b);
    const int meetings = meetings_.empty() ? 0 : meetings_[a][b];
    const auto sentence = [&] {
        return qstr(rules.labels[a].name + (forbidden ? " may not meet " : " may meet ") +
                    rules.labels[b].name) +
               (meetings == 0
                    ? ""
                    : (forbidden ? ", but does at " : ", and does at ") + counted(meetings, "node"));
    };
    switch (role) {
    case Qt::CheckStateRole:
        return forbidden ? Qt::Checked : Qt::Unchecked;
    case Qt::ToolTipRole:
        return plain_tooltip(sentence());
    case Qt::StatusTipRole:
    case Qt::AccessibleTextRole:
        return sentence();
    case meetings_role:
        return meetings;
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

void OmegaModel::set_meetings(std::vector<std::vector<int>> meetings) {
    meetings_ = std::move(meetings);
    if (size_ > 0) {
        emit dataChanged(index(0, 0), index(size_ - 1, size_ - 1));
    }
}

void OmegaModel::refresh() {
    const RuleSet& rules = document_.rules();
    // A reset would lose the keyboard's place, so it is kept for when the table changes its size.
    if (size_ != rules.label_count()) {
        beginResetModel();
        size_ = rules.label_count();
        meetings_.clear();
        endResetModel();
    } else if (size_ > 0) {
        emit dataChanged(index(0, 0), index(size_ - 1, size_ - 1));
        emit headerDataChanged(Qt::Horizontal, 0, size_ - 1);
        emit headerDataChanged(Qt::Vertical, 0, size_ - 1);
    }
}

} // namespace ramify
