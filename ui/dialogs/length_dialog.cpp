#include "ui/dialogs/length_dialog.h"

#include "ui/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

#include <cmath>

namespace ramify {
namespace {

/// Shows no more decimals than a value has, for graphs come in metres and in nanometres. Takes a point or a
/// comma for the decimal mark, whatever the locale.
class LengthBox : public QDoubleSpinBox {
public:
    LengthBox() {
        setLocale(QLocale::c());
        setDecimals(9);
        setMaximum(1e9);
        setStepType(AdaptiveDecimalStepType);
    }

    QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest);
    }

    QValidator::State validate(QString& text, int& place) const override {
        return QDoubleSpinBox::validate(text.replace(',', '.'), place);
    }
};

} // namespace

std::optional<double> ask_length(QWidget* parent, const LengthQuestion& question) {
    QDialog dialog(parent);
    dialog.setWindowTitle(question.title);
    auto* box = new LengthBox;
    box->setSuffix(question.unit.isEmpty() ? "" : " " + question.unit);
    box->setValue(QString::number(question.suggestion, 'g', question.rough ? 2 : 6).toDouble());
    box->setMinimumWidth(8 * box->fontMetrics().height());
    box->selectAll();
    QLabel* outcome = plain_label("outcome", QPalette::PlaceholderText);
    outcome->setMinimumHeight(2 * outcome->fontMetrics().height());
    auto* layout = new QFormLayout(&dialog);
    layout->addRow(question.text, box);
    layout->addRow(outcome);
    layout->addRow(ok_and_cancel(dialog));
    const auto refresh = [&] { outcome->setText(question.outcome(box->value())); };
    QObject::connect(box, &QDoubleSpinBox::valueChanged, outcome, refresh);
    refresh();
    // In the corner, where it does not hide what it previews.
    dialog.move(parent->mapToGlobal(QPoint(24, 6 * box->fontMetrics().height())));
    return dialog.exec() == QDialog::Accepted ? std::optional(box->value()) : std::nullopt;
}

} // namespace ramify
