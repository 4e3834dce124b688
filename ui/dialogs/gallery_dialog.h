#pragma once

#include "ui/document/document.h"
#include "ui/jobs/jobs.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace ramify {

/// Generates a batch under the document's model and rules, and shows each graph as it comes. The user opens
/// one or exports all. They are samples 0, 1, … of the seed, as on the command line. Deletes itself on
/// closing.
class GalleryDialog : public QDialog {
public:
    GalleryDialog(Jobs& jobs, GenerateOptions options, QWidget* parent);

    /// Does nothing during an export, which would leave a part of the batch.
    void done(int result) override;

private:
    void lay_out();

    /// Makes the graphs that are missing from the count.
    void fill();
    void add(int index, std::shared_ptr<const Sample> sample, const QImage& picture);
    void open_chosen();
    void export_all();
    void run(const QString& title, Worker::Job job);
    void refresh();

    Jobs& jobs_;
    Setup setup_;
    GenerateOptions options_;
    std::vector<std::shared_ptr<const Sample>> samples_; ///< Null until made.
    QListWidget* grid_;
    QSpinBox* count_;
    QLabel* status_;
    QPushButton* export_;
    QPushButton* open_;
    QString outcome_; ///< Of the last export, or why the batch stopped.
    Worker worker_;
};

} // namespace ramify
