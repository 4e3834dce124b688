#include "ui/panels/fact_table.h"

#include "ui/text.h"
#include "ui/widgets.h"

#include <QGridLayout>

namespace ramify {

FactTable::FactTable(const QString& name)
    : grid_(new QGridLayout(this)), title_(plain_label(name + "-title")) {
    setObjectName(name);
    make_bold(title_);
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(2);
    grid_->setColumnStretch(0, 1);
    grid_->setColumnStretch(1, 1);
    grid_->addWidget(title_, 0, 0, 1, 2);
}

void FactTable::show_facts(const Facts& facts) {
    title_->setText(facts.title);
    const int shown = static_cast<int>(facts.rows.size());
    // Labels are kept for the next facts, because making them costs more than all the rest.
    for (int row = 1; row <= shown || row < grid_->rowCount(); ++row) {
        QLabel* name = cell(row, 0);
        QLabel* value = cell(row, 1);
        const auto& [name_text, value_text] =
            row <= shown ? facts.rows[row - 1] : std::pair<QString, QString>();
        name->setText(name_text);
        value->setText(value_text);
        value->setObjectName(objectName() + "-" + name_text);
        for (QLabel* label : {name, value}) {
            label->setToolTip(plain_tooltip(name_text + ": " + value_text));
            label->setVisible(row <= shown);
        }
    }
    setVisible(!facts.title.isEmpty());
}

QLabel* FactTable::cell(int row, int column) {
    if (QLayoutItem* item = grid_->itemAtPosition(row, column)) {
        return static_cast<QLabel*>(item->widget());
    }
    QLabel* label = plain_label({}, column == 0 ? QPalette::PlaceholderText : QPalette::WindowText);
    label->setWordWrap(false);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::ClickFocus);
    grid_->addWidget(label, row, column);
    return label;
}

} // namespace ramify
