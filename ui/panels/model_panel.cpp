#include "ui/panels/model_panel.h"

#include "ui/document/document.h"
#include "ui/jobs/jobs.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include <limits>

namespace ramify {

ModelPanel::ModelPanel(Document& document, Jobs& jobs)
    : document_(document), jobs_(jobs), models_(new QComboBox), seed_(new QSpinBox),
      advance_seed_(new QCheckBox("New seed each time")), nodes_(new QSpinBox), progress_(new QProgressBar) {
    models_->setObjectName("models");
    models_->setPlaceholderText("None");
    models_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const std::string& name : model_presets.names()) {
        models_->addItem(qstr(name), qstr(name));
    }
    models_->addItem("From a file…");
    seed_->setObjectName("seed");
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(1);
    seed_->setToolTip("The same seed, model and rules give the same graph");
    advance_seed_->setChecked(true);
    advance_seed_->setToolTip("Turn this off to see what other rules make of the same seed");
    nodes_->setObjectName("nodes");
    nodes_->setRange(0, most_generated_nodes);
    nodes_->setSpecialValueText("Automatic");
    nodes_->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    nodes_->setToolTip("How many nodes to generate; 0 draws a number as in the training data");
    progress_->setObjectName("progress");
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    add_actions();
    lay_out();

    connect(models_, &QComboBox::activated, this, [this] {
        if (const QString model = models_->currentData().toString(); model.isEmpty()) {
            choose_file();
        } else if (model != qstr(document_.content().setup.model)) {
            jobs_.choose_model(model.toStdString());
        }
    });
    connect(&document, &Document::changed, this, &ModelPanel::refresh);
    connect(&jobs.worker(), &Worker::busy_changed, this, &ModelPanel::refresh);
    connect(&jobs, &Jobs::progressed, this, [this](int percent) {
        progress_->setMaximum(100);
        progress_->setValue(percent);
    });
    refresh();
}

void ModelPanel::add_actions() {
    complete_ = add_action(
        this, {"complete", "&Complete", {{"Ctrl+L"}}, "Add the links that the model finds missing"},
        [this] { jobs_.complete({.seed = static_cast<std::uint64_t>(seed_->value())}); });
    generate_ = add_action(this, {"generate", "&Generate", {{"Ctrl+G"}}, "Replace the graph with a new one"},
                           [this] { generate(); });
    cancel_ = add_action(this, {"cancel", "C&ancel", {{"Ctrl+."}}, "Stop the running job"},
                         [this] { jobs_.worker().cancel(); });
    add_separator(this);
    add_action(this, {"load-model", "&Load Model…", {{"Ctrl+M"}}, "Use a model that you trained"},
               [this] { choose_file(); });
}

void ModelPanel::lay_out() {
    const auto main_button = [](QAction* action) {
        QPushButton* button = button_for(action);

        button->setMinimumHeight(button->minimumHeight() + 8);
        button->setIconSize({20, 20});
        make_bold(button);
        return button;
    };
    auto* runs = new QHBoxLayout;
    runs->addWidget(main_button(complete_));
    runs->addWidget(main_button(generate_));
    auto* running = new QHBoxLayout;
    running->addWidget(progress_);
    running->addWidget(compact_button_for(cancel_));
    QLabel* device = plain_label("device", QPalette::PlaceholderText);
    device->setText("not chosen yet");
    connect(&jobs_, &Jobs::device_found, device, &QLabel::setText);

    auto* form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow("Model", models_);
    form->addRow("Device", device);
    form->addRow("Nodes", nodes_);
    form->addRow("Seed", seed_);
    form->addRow("", advance_seed_);
    form->addRow(runs);
    form->addRow(running);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ModelPanel::refresh() {
    const std::string& model = document_.content().setup.model;
    const bool busy = jobs_.worker().busy();
    generate_->setEnabled(!busy && !model.empty());
    complete_->setEnabled(generate_->isEnabled() && !document_.graph().nodes.empty());
    cancel_->setEnabled(busy);
    progress_->setMaximum(busy ? 0 : 100); // Sweeps until the job has a figure to report.
    progress_->reset();
    if (!busy) {
        if (!model.empty() && models_->findData(qstr(model)) < 0) {
            models_->insertItem(models_->count() - 1, model_title(model), qstr(model));
        }
        models_->setCurrentIndex(model.empty() ? -1 : models_->findData(qstr(model)));
    }
}

void ModelPanel::generate() {
    GenerateOptions options{.seed = static_cast<std::uint64_t>(seed_->value())};
    if (nodes_->value() > 0) {
        options.nodes = nodes_->value();
    }
    jobs_.generate(options);
    if (advance_seed_->isChecked()) {
        seed_->setValue(seed_->value() % seed_->maximum() + 1);
    }
}

void ModelPanel::choose_file() {
    const QString file = ask_file_to_open(this, "Load Model", "Ramify models (*.safetensors)");
    if (file.isEmpty()) {
        refresh();
    } else {
        jobs_.choose_model(file.toStdString());
    }
}

} // namespace ramify
