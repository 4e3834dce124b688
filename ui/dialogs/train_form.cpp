#include "ui/dialogs/train_form.h"

#include "ui/document/document.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QThread>

namespace ramify {
namespace {

QLineEdit* make_field(const QString& name, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    return field;
}

/// The field with a button that fills it from `ask`.
QLayout* with_browsing(QLineEdit* field, const std::function<QString()>& ask) {
    auto* button = new QPushButton("Choose…");
    button->setObjectName(field->objectName() + "-button");
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, field, [field, ask] {
        if (const QString answer = ask(); !answer.isEmpty()) {
            field->setText(answer);
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(button);
    return row;
}

Path path_in(const QString& text) {
    return text.isEmpty() ? Path() : Path(QDir::cleanPath(QDir().absoluteFilePath(text)).toStdString());
}

} // namespace

TrainForm::TrainForm()
    : data_(make_field("train-data", "A folder of graph files")),
      validation_(make_field("train-validation", "Optional; else a tenth of the graphs is held out")),
      out_(make_field("train-out", "Beside the folder")), rules_(new QComboBox),
      warm_start_(new QCheckBox("Go on from the window's model, which must have the same labels")),
      minutes_(new QDoubleSpinBox) {
    rules_->setObjectName("train-rules");
    rules_->addItems({"Propose them from the graphs", "Those in the Rules dock"});
    warm_start_->setObjectName("train-warm");
    minutes_->setObjectName("train-minutes");
    minutes_->setRange(0.01, 10'000);
    minutes_->setValue(10);
    minutes_->setSuffix(" minutes");
    const auto folder = [this](const QString& title) {
        return [this, title] { return ask_folder(this, title); };
    };

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow("Graphs", with_browsing(data_, folder("Graphs to Train On")));
    form->addRow("Validation", with_browsing(validation_, folder("Graphs to Validate On")));
    form->addRow("Model file", with_browsing(out_, [this] {
                     return ask_file_to_save(this, "Model File", "Ramify models (*.safetensors)",
                                             "model.safetensors");
                 }));
    form->addRow("Rules", rules_);
    form->addRow("Time", minutes_);
    form->addRow("", warm_start_);

    connect(data_, &QLineEdit::textChanged, this, [this](const QString& text) {
        out_->setPlaceholderText(text.isEmpty() ? "Beside the folder"
                                                : qstr(path_in(text).string()) + ".safetensors");
        emit edited();
    });
    connect(warm_start_, &QCheckBox::toggled, this, [this](bool warm) {
        rules_->setCurrentIndex(warm ? 1 : rules_->currentIndex());
        rules_->setEnabled(!warm);
    });
}

bool TrainForm::filled_in() const {
    return !data_->text().isEmpty();
}

TrainOptions TrainForm::options(const Setup& current) const {
    return {.data = path_in(data_->text()),
            .validation = path_in(validation_->text()),
            .out = path_in(out_->text().isEmpty() ? out_->placeholderText() : out_->text()),
            .rules = rules_->currentIndex() == 0 ? std::nullopt : std::optional(current.rules),
            .minutes = minutes_->value(),
            .threads = std::max(1, QThread::idealThreadCount() - 1), // One core stays free for the window.
            .command = "Model > Train Model, for " + minutes_->cleanText().toStdString() + " minutes"};
}

bool TrainForm::starts_from_current_model() const {
    return warm_start_->isChecked();
}

} // namespace ramify
