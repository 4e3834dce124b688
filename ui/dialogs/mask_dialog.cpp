#include "ui/dialogs/mask_dialog.h"

#include "core/graph/error.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace ramify {
namespace {

constexpr std::size_t most_listed = 1'000;

/// The text field holds the choice; the list shows it and edits it.
class MaskDialog : public QDialog {
public:
    MaskDialog(QWidget* parent, const QString& name, const std::vector<PresentValue>& values)
        : QDialog(parent), values_(values) {
        setWindowTitle("Open Mask");
        QLabel* question = plain_label("question");
        question->setText(name + " has " + counted(std::ssize(values), "value") +
                          ". Which of them are the vessels or airways?");
        list_->setHeaderLabels({"Value", "Voxels", "Name"});
        list_->setRootIsDecorated(false);
        list_->setSelectionMode(QAbstractItemView::NoSelection);
        for (const PresentValue& value : std::span(values).first(std::min(values.size(), most_listed))) {
            new QTreeWidgetItem(list_, {QString::number(value.value),
                                        QLocale(QLocale::English).toString(value.voxels), qstr(value.name)});
        }
        text_->setPlaceholderText("All. Or type some, such as 1,4-7");
        labels_->setChecked(true);
        auto* layout = new QFormLayout(this);
        layout->addRow(question);
        layout->addRow(list_);
        layout->addRow("&Values", text_);
        layout->addRow(labels_);
        layout->addRow(problem_);
        layout->addRow(buttons_);
        resize(28 * fontMetrics().height(), 27 * fontMetrics().height());
        text_->setFocus();
        connect(text_, &QLineEdit::textChanged, this, &MaskDialog::read_text);
        connect(list_, &QTreeWidget::itemChanged, this, &MaskDialog::read_list);
        read_text();
    }

    MaskOptions options() const {
        const QString text = text_->text().trimmed();
        return {text.isEmpty() ? std::vector<ValueRange>() : parse_values(text.toStdString()),
                labels_->isChecked()};
    }

private:
    void read_text() {
        try {
            const MaskOptions chosen = options();
            const auto counts = [&](const PresentValue& value) { return chosen.counts(value.value); };
            const QSignalBlocker quiet(list_);
            for (int row = 0; row < list_->topLevelItemCount(); ++row) {
                list_->topLevelItem(row)->setCheckState(0,
                                                        counts(values_[row]) ? Qt::Checked : Qt::Unchecked);
            }
            show_problem(std::ranges::any_of(values_, counts) ? "" : "Choose a value that the mask has.");
        } catch (const Error& error) {
            show_problem(qstr(error.what()));
        }
    }

    void read_list() {
        QStringList chosen;
        for (int row = 0; row < list_->topLevelItemCount(); ++row) {
            if (list_->topLevelItem(row)->checkState(0) == Qt::Checked) {
                chosen << list_->topLevelItem(row)->text(0);
            }
        }
        const QSignalBlocker quiet(text_);
        text_->setText(chosen.join(','));
        show_problem(chosen.empty() ? "Choose at least one value." : "");
    }

    void show_problem(const QString& problem) {
        problem_->setText(problem);
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
    }

    const std::vector<PresentValue>& values_;
    QTreeWidget* list_ = new QTreeWidget;
    QLineEdit* text_ = new QLineEdit;
    QCheckBox* labels_ = new QCheckBox("&Label the edges by these values");
    QLabel* problem_ = plain_label("problem");
    QDialogButtonBox* buttons_ = ok_and_cancel(*this);
};

} // namespace

std::optional<MaskOptions> ask_mask_options(QWidget* parent, const QString& name,
                                            const std::vector<PresentValue>& values) {
    MaskDialog dialog(parent, name, values);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.options()) : std::nullopt;
}

} // namespace ramify
