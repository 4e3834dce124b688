#include "ui/panels/labels_page.h"

#include "core/rules/labels.h"
#include "ui/document/rule_commands.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QColorDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <QToolButton>
#include <QVBoxLayout>

namespace ramify {
namespace {

enum Column { name_column, edges_column, source_column, column_count };

} // namespace

class LabelsPage::Table : public QAbstractTableModel {
public:
    Table(Document& document, QWidget* page) : QAbstractTableModel(page), document_(document), page_(page) {
        connect(&document, &Document::changed, this, [this](Change change) {
            if (change.setup) {
                show_labels();
            }
        });
        show_labels();
    }

    /// They come late, and must not disturb a name that is being typed.
    void set_counts(std::vector<int> counts) {
        counts_ = std::move(counts);
        if (size_ > 0) {
            emit dataChanged(index(0, edges_column), index(size_ - 1, edges_column));
        }
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : size_; }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : column_count; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        static const QStringList titles{"Label", "Edges", "Source"};
        if (role == Qt::ToolTipRole && section == source_column) {
            return "If any label is a source, every piece of the graph must hold one";
        }
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index)
            .setFlag(Qt::ItemIsEditable, index.column() == name_column)
            .setFlag(Qt::ItemIsUserCheckable, index.column() == source_column);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || index.row() >= document_.rules().label_count()) {
            return {};
        }
        const Label& label = document_.rules().labels[index.row()];
        if (index.column() == source_column) {
            return role == Qt::CheckStateRole ? (label.source ? Qt::Checked : Qt::Unchecked) : QVariant();
        }
        if (index.column() == edges_column) {
            return role == Qt::DisplayRole && index.row() < std::ssize(counts_) ? counts_[index.row()]
                                                                                : QVariant();
        }
        switch (role) {
        case Qt::DisplayRole:
        case Qt::EditRole:
            return qstr(label.name);
        case Qt::DecorationRole:
            return QColor(qstr(label.color));
        case Qt::ToolTipRole:
            return plain_tooltip(qstr(label.name) + (label.aliases.empty() ? "" : ", also known as ") +
                                 to_list(label.aliases).join(", "));
        default:
            return {};
        }
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        const int label = index.row();
        const QString name = qstr(document_.rules().labels[label].name);
        if (role == Qt::CheckStateRole) {
            const bool source = value.toInt() == Qt::Checked;
            change_rules(document_, "Make " + name + (source ? " a source" : " no source"),
                         [&](RuleSet& rules) { rules.labels[label].source = source; });
            return true;
        }
        return attempt(page_, name + " was not renamed.",
                       [&] { rename_label(document_, label, value.toString().trimmed().toStdString()); });
    }

private:
    void show_labels() {
        // A reset would lose the chosen row.
        if (const int size = document_.rules().label_count(); size != size_) {
            beginResetModel();
            size_ = size;
            counts_.clear();
            endResetModel();
        } else if (size > 0) {
            emit dataChanged(index(0, 0), index(size - 1, column_count - 1));
        }
    }

    Document& document_;
    QWidget* page_;
    int size_ = 0;
    std::vector<int> counts_;
};

LabelsPage::LabelsPage(Document& document)
    : document_(document), table_(new Table(document, this)), view_(new QTableView),
      new_name_(new QLineEdit) {
    view_->setObjectName("labels");
    view_->setAccessibleName("Labels");
    view_->setModel(table_);
    view_->setFrameShape(QFrame::NoFrame);
    view_->setShowGrid(false);
    view_->setTabKeyNavigation(false);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView* header = view_->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft);
    header->setHighlightSections(false);
    header->setDefaultSectionSize(fontMetrics().horizontalAdvance("1,000,000"));
    header->setSectionResizeMode(name_column, QHeaderView::Stretch);
    new_name_->setObjectName("new-label");
    new_name_->setPlaceholderText("New label");
    add_actions();
    connect(new_name_, &QLineEdit::returnPressed, this, &LabelsPage::add);

    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(new_name_, 1);
    for (QAction* action : actions()) {
        row->addWidget(compact_button_for(action));
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(view_, 1);
    layout->addLayout(row);
}

void LabelsPage::set_edge_counts(std::vector<int> counts) {
    table_->set_counts(std::move(counts));
}

void LabelsPage::add_actions() {
    add_action(this, {"add-label", "&Add Label", {{"Ctrl+Alt+N"}}, "Add a label that may meet every other"},
               [this] { add(); })
        ->setIconText("Add");
    const auto on_chosen = [this](const ActionSpec& spec, const QString& text, std::function<void(int)> use) {
        QAction* action = add_action(this, spec, [this, use = std::move(use)] {
            emit wanted();
            use(view_->currentIndex().row());
        });
        action->setIconText(text);
        const auto refresh = [this, action] { action->setEnabled(view_->selectionModel()->hasSelection()); };
        connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, action, refresh);
        connect(table_, &Table::modelReset, action, refresh);
        refresh();
    };
    on_chosen({"rename-label", "Re&name Label", {Qt::Key_F2}, "Rename the chosen label, on its edges too"},
              "Rename", [this](int label) { view_->edit(table_->index(label, name_column)); });
    on_chosen({"recolor-label", "Label &Colour…", {{"Ctrl+Alt+C"}}, "Give the chosen label another colour"},
              "Colour…", [this](int label) { recolor(label); });
    on_chosen({"remove-label", "Re&move Label", {{"Shift+F2"}}, "Remove the chosen label; its edges lose it"},
              "Remove", [this](int label) { remove_label(document_, label); });
}

void LabelsPage::add() {
    emit wanted();
    const QString name = new_name_->text().trimmed();
    if (name.isEmpty()) {
        new_name_->setFocus();
        return;
    }
    attempt(this, "The label was not added.", [&] {
        change_rules(document_, "Add the label " + name,
                     [&](RuleSet& rules) { add_label(rules, name.toStdString()); });
        new_name_->clear();
        view_->setFocus(); // In the field, Undo would undo the typing.
        view_->selectRow(document_.rules().label_count() - 1);
    });
}

void LabelsPage::recolor(int label) {
    const Label chosen = document_.rules().labels[label];
    const QColor color = QColorDialog::getColor(QColor(qstr(chosen.color)), this, "Label Colour");
    // A job may have brought other rules while the dialog was open.
    if (const int still = document_.rules().find(chosen.name); color.isValid() && still != none) {
        change_rules(document_, "Recolour " + qstr(chosen.name),
                     [&](RuleSet& rules) { rules.labels[still].color = color.name().toStdString(); });
    }
}

} // namespace ramify
