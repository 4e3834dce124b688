#include "ui/dialogs/train_dialog.h"

#include "ui/dialogs/train_form.h"
#include "ui/document/document.h"
#include "ui/jobs/jobs.h"
#include "ui/panels/plot.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QDeadlineTimer>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace ramify {
namespace {

std::vector<Series> empty_curves() {
    return {{Series::Style::line, "training"}, {Series::Style::dots, "validation"}};
}

QPushButton* make_button(const QString& name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name + "-button");
    button->setAutoDefault(false);
    return button;
}

} // namespace

TrainDialog::TrainDialog(Jobs& jobs, QWidget* parent)
    : QDialog(parent), jobs_(jobs), form_(new TrainForm),
      plots_{new Plot("coordinates-loss", "Not trained yet"), new Plot("edges-loss", "Not trained yet")},
      log_(new QPlainTextEdit), progress_(new QProgressBar), status_(plain_label("train-status")),
      start_(make_button("start-training", "&Train")), stop_(make_button("stop-training", "&Stop and Keep")),
      use_(make_button("use-model", "&Use This Model")) {
    setObjectName("train-dialog");
    setWindowTitle("Train a Model");
    log_->setObjectName("train-log");
    log_->setReadOnly(true);
    log_->setPlaceholderText("Files that are skipped, and why, are listed here.");
    log_->setFixedHeight(4 * fontMetrics().height());
    progress_->setRange(0, 1000);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    status_->setText("Choose a folder with at least two graphs.");
    lay_out();

    connect(form_, &TrainForm::edited, this, &TrainDialog::refresh);
    connect(start_, &QPushButton::clicked, this, &TrainDialog::start);
    connect(stop_, &QPushButton::clicked, this, [this] {
        enough_.request_stop();
        status_->setText("Stopping…");
        refresh();
    });
    connect(use_, &QPushButton::clicked, this, [this] {
        jobs_.choose_model(file_.string());
        hide();
    });
    refresh();
}

void TrainDialog::lay_out() {
    QPushButton* close = make_button("close-training", "Close");
    close->setToolTip("Training goes on; Model > Train Model brings this back");
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(start_);
    buttons->addWidget(stop_);
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(use_);
    auto* curves = new QGridLayout;
    curves->setHorizontalSpacing(18);
    for (int stage = 0; stage < 2; ++stage) {
        auto* title = new QLabel(QString("Loss of the %1, by minute").arg(stage_names.at(stage)));
        make_bold(title);
        curves->addWidget(title, 0, stage);
        curves->addWidget(plots_.at(stage), 1, stage);
        curves->setColumnStretch(stage, 1);
    }
    curves->setRowStretch(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(form_);
    layout->addSpacing(6);
    layout->addLayout(curves, 1);
    layout->addWidget(log_);
    layout->addWidget(progress_);
    layout->addWidget(status_);
    layout->addLayout(buttons);
    resize(46 * fontMetrics().height(), 38 * fontMetrics().height());
}

bool TrainDialog::may_write(const Path& file) {
    std::error_code error;
    if (!std::filesystem::exists(file, error) || std::filesystem::exists(checkpoint_path(file), error)) {
        return true; // A run that was stopped goes on.
    }
    PlainBox box(QMessageBox::Question, qstr(file.string()) + " is there already. Replace it?",
                 QMessageBox::Yes | QMessageBox::Cancel, this);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

void TrainDialog::start() {
    const Setup setup = jobs_.document().content().setup;
    TrainOptions options = form_->options(setup);
    if (!may_write(options.out)) {
        return;
    }
    file_ = options.out;
    saved_ = false;
    enough_ = {};
    log_->clear();
    progress_->reset();
    for (Plot* plot : plots_) {
        plot->set_series(empty_curves());
    }
    status_->setText("Reading the graphs…");
    worker_.start("Training",
                  training(std::move(options), form_->starts_from_current_model() ? setup.model : ""),
                  [this](const QString& message) { end("Training failed: " + message, true); });
    refresh();
}

Worker::Job TrainDialog::training(TrainOptions options, const std::string& first_model) {
    return [this, options = std::move(options), first_model,
            enough = enough_](const std::stop_token& stop) mutable {
        // The user's stop ends in a result, and the worker's, when the window closes, in none.
        const std::stop_callback on_stop(stop, [&] { enough.request_stop(); });
        if (!first_model.empty()) {
            options.start = load_model(first_model);
        }
        const auto on_message = [&](const std::string& message) {
            worker_.post(stop, [this, line = qstr(message)] { log_->appendPlainText(line); });
        };
        QDeadlineTimer next_point;
        const auto on_progress = [&](const TrainProgress& progress) {
            if (progress.validated || next_point.hasExpired()) {
                worker_.post(
                    stop, [this, progress, minutes = options.minutes] { show_progress(progress, minutes); });
                next_point.setRemainingTime(
                    std::max(100, qRound(60 * options.minutes))); // At most 1,000 points.
            }
        };
        const bool finished = train(options, {enough.get_token(), on_message, on_progress});
        return [this, finished] {
            const QString kept = "The best model is in " + qstr(file_.string()) + ".";
            end(finished ? "Training is done. " + kept
                : saved_ ? "Stopped. " + kept + " Train goes on from here."
                         : "Stopped before anything was learned.");
        };
    };
}

void TrainDialog::show_progress(const TrainProgress& progress, double minutes) {
    const double now = progress.fraction * minutes;
    for (std::size_t stage = 0; stage < plots_.size(); ++stage) {
        const StageRecord& record = progress.records[stage];
        std::vector<Series> curves = plots_[stage]->series();
        if (record.steps > 0) {
            curves[0].points.emplace_back(now, record.training_loss);
        }
        if (progress.validated) {
            curves[1].points.emplace_back(now, record.validation_loss);
        }
        plots_[stage]->set_series(std::move(curves), minutes);
    }
    saved_ = saved_ || (progress.validated && progress.fraction > 0);
    progress_->setValue(qRound(1000 * progress.fraction));
    if (!enough_.stop_requested()) {
        const int seconds = qRound(60 * (minutes - now));
        status_->setText(seconds < 90 ? counted(seconds, "second") + " left"
                                      : counted((seconds + 30) / 60, "minute") + " left");
    }
    refresh();
}

void TrainDialog::end(const QString& status, bool failed) {
    status_->setText(status);
    refresh();
    if (isHidden()) {
        emit jobs_.reported({.summary = failed ? "Training failed." : "Training has ended.",
                             .warnings = failed ? QStringList(status) : QStringList(),
                             .failed = failed,
                             .explanation = failed ? "" : status + " Model > Train Model lets you use it."});
    }
}

void TrainDialog::refresh() {
    const bool busy = worker_.busy();
    form_->setEnabled(!busy);
    start_->setEnabled(!busy && form_->filled_in());
    stop_->setEnabled(busy && !enough_.stop_requested());
    use_->setEnabled(saved_);
}

} // namespace ramify
