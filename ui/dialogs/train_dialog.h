#pragma once

#include "core/io/files.h"
#include "ui/jobs/worker.h"

#include <QDialog>

#include <array>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace ramify {

class Jobs;
class Plot;
class TrainForm;
struct TrainOptions;
struct TrainProgress;

/// Trains a model on a thread of its own, with a curve of each network's loss. Training goes on while the
/// dialog is closed and the document is edited. Stopping, or quitting, keeps the best model so far.
class TrainDialog : public QDialog {
public:
    TrainDialog(Jobs& jobs, QWidget* parent);

private:
    void lay_out();
    bool may_write(const Path& file);
    void start();
    Worker::Job training(TrainOptions options, const std::string& first_model);
    void show_progress(const TrainProgress& progress, double minutes);
    void end(const QString& status, bool failed = false);
    void refresh();

    Jobs& jobs_;
    TrainForm* form_;
    std::array<Plot*, 2> plots_;
    QPlainTextEdit* log_;
    QProgressBar* progress_;
    QLabel* status_;
    QPushButton* start_;
    QPushButton* stop_;
    QPushButton* use_;
    Path file_;          ///< Of the run that is going on, or of the last.
    bool saved_ = false; ///< That run has written a model to it.
    std::stop_source enough_;
    Worker worker_;
};

} // namespace ramify
