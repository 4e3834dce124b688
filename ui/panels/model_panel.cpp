#include "ui/panels/model_panel.h"

#include "ui/dialogs/gallery_dialog.h"
#include "ui/dialogs/train_dialog.h"
#include "ui/document/document.h"
#include "ui/document/selections.h"
#include "ui/jobs/mending.h"
#include "ui/menus/editing_actions.h"
#include "ui/panels/generate_form.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace ramify {
namespace {

/// The first button is the usual choice.
QLayout* pair_of_buttons(QAction* first, QAction* second) {
    auto* row = new QHBoxLayout;
    for (QAction* action : {first, second}) {
        QPushButton* button = button_for(action);
        button->setMinimumHeight(button->minimumHeight() + 4);
        button->setIconSize({18, 18});
        if (action == first) {
            make_bold(button);
        }
        row->addWidget(button, 1);
    }
    return row;
}

} // namespace

ModelPanel::ModelPanel(Document& document, Jobs& jobs)
    : document_(document), jobs_(jobs), models_(new QComboBox), form_(new GenerateForm(document)),
      progress_(new QProgressBar) {
    models_->setObjectName("models");
    models_->setAccessibleName("Model");
    models_->setPlaceholderText("None");
    models_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const std::string& name : model_presets.names()) {
        models_->addItem(qstr(name), qstr(name));
    }
    models_->addItem("From a file…");
    progress_->setObjectName("progress");
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    add_mending_actions();
    add_separator(this);
    add_generating_actions();
    add_separator(this);
    add_action(this, {"cancel", "C&ancel", {{"Ctrl+."}}, "Stop the running job"},
               [this] { jobs_.worker().cancel(); });
    add_separator(this);
    add_action(this, {"load-model", "L&oad Model…", {{"Ctrl+M"}}, "Use a model that you trained"},
               [this] { choose_file(); });
    add_action(this, {"train", "&Train Model…", {{"Ctrl+T"}}, "Train a model on a folder of your own graphs"},
               [this] { show_training(); });
    lay_out();

    connect(models_, &QComboBox::activated, this, [this] {
        if (const QString model = models_->currentData().toString(); model.isEmpty()) {
            choose_file();
        } else if (model != qstr(document_.content().setup.model)) {
            jobs_.choose_model(model.toStdString());
        }
    });
    connect(&document, &Document::changed, this, [this](Change change) {
        refresh_actions();
        if (change.setup) {
            refresh_model();
        }
    });
    connect(&jobs.worker(), &Worker::busy_changed, this, [this] {
        progress_->setMaximum(jobs_.worker().busy() ? 0
                                                    : 100); // Sweeps until the job has a figure to report.
        progress_->reset();
        refresh_actions();
        refresh_model();
    });
    connect(&jobs, &Jobs::progressed, this, [this](int percent) {
        progress_->setMaximum(100);
        progress_->setValue(percent);
    });
    refresh_actions();
    refresh_model();
}

void ModelPanel::add_mending_actions() {
    add_action(this, {"complete", "&Complete", {{"Ctrl+L"}}, "Offer the links that the model finds missing"},
               [this] { start_completion(jobs_, form_->complete_options()); });
    add_action(this,
               {"complete-selection",
                "Complete &Selection",
                {{"Ctrl+Shift+L"}},
                "Offer only links that reach the selection"},
               [this] {
                   CompleteOptions options = form_->complete_options();
                   options.only = nodes_of(document_.graph(), document_.selection());
                   start_completion(jobs_, std::move(options));
               });
    add_action(this,
               {"another",
                "A&nother Completion",
                {Qt::Key_F5},
                "Draw other likely links in place of those on offer"},
               [this] {
                   CompleteOptions options = form_->complete_options();
                   options.draw = true;
                   start_completion(jobs_, std::move(options));
                   form_->advance_seed(true);
               })
        ->setIconText("Others");
    add_action(this, {"label", "&Label", {{"Ctrl+B"}}, "Let the model label the edges that have no label"},
               [this] { start_labelling(jobs_); });
}

void ModelPanel::add_generating_actions() {
    add_action(this, {"generate", "&Generate", {{"Ctrl+G"}}, "Replace the graph with a new one"}, [this] {
        jobs_.generate(form_->options());
        form_->advance_seed();
    });
    add_action(this,
               {"gallery", "Galler&y…", {{"Ctrl+Shift+G"}}, "Generate a batch, to pick from or to export"},
               [this] {
                   (new GalleryDialog(jobs_, form_->options(), window()))->open();
                   form_->advance_seed();
               })
        ->setIconText("Gallery…");
    add_action(this,
               {"regenerate",
                "&Regenerate Selection",
                {{"Ctrl+Shift+R"}},
                "Draw the selected edges anew; the rest stays"},
               [this] {
                   start_regeneration(jobs_, form_->options().seed);
                   form_->advance_seed();
               });
}

void ModelPanel::lay_out() {
    QLabel* device = plain_label("device", QPalette::PlaceholderText);
    device->setWordWrap(false);
    device->setToolTip("Where the model runs");
    connect(&jobs_, &Jobs::device_found, device, &QLabel::setText);
    QToolButton* cancel = compact_button_for(action("cancel"));
    auto* running = new QHBoxLayout;
    running->addWidget(device, 1);
    running->addWidget(progress_, 1);
    running->addWidget(cancel);
    connect(action("cancel"), &QAction::enabledChanged, this, [this, device](bool busy) {
        device->setVisible(!busy);
        progress_->setVisible(busy);
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 2, 9, 0);
    layout->addWidget(models_);
    layout->addLayout(pair_of_buttons(action("complete"), action("label")));
    layout->addSpacing(4);
    layout->addWidget(form_);
    layout->addLayout(pair_of_buttons(action("generate"), action("gallery")));
    layout->addLayout(running);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ModelPanel::refresh_actions() {
    const bool busy = jobs_.worker().busy();
    const bool ready = jobs_.can_sample();
    for (const char* name : {"generate", "gallery"}) {
        action(name)->setEnabled(ready);
    }
    for (const char* name : {"complete", "another", "label"}) {
        action(name)->setEnabled(ready && !document_.graph().nodes.empty());
    }
    action("complete-selection")->setEnabled(ready && selects_part(document_));
    action("regenerate")->setEnabled(ready && selects_edges(document_));
    action("cancel")->setEnabled(busy);
}

void ModelPanel::refresh_model() {
    if (jobs_.worker().busy()) {
        return; // It may be loading the one that the list shows.
    }
    const std::string& model = document_.content().setup.model;
    if (!model.empty() && models_->findData(qstr(model)) < 0) {
        models_->insertItem(models_->count() - 1, model_title(model), qstr(model));
    }
    models_->setCurrentIndex(model.empty() ? -1 : models_->findData(qstr(model)));
}

void ModelPanel::choose_file() {
    const QString file = ask_file_to_open(this, "Load Model", "Ramify models (*.safetensors)");
    if (file.isEmpty()) {
        refresh_model();
    } else {
        jobs_.choose_model(file.toStdString());
    }
}

void ModelPanel::show_training() {
    if (training_ == nullptr) {
        training_ = new TrainDialog(jobs_, window());
    }
    training_->show();
    training_->activateWindow();
}

QAction* ModelPanel::action(const QString& name) const {
    return findChild<QAction*>(name, Qt::FindDirectChildrenOnly);
}

} // namespace ramify
