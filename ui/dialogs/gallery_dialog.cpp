#include "ui/dialogs/gallery_dialog.h"

#include "core/graph/parallel.h"
#include "core/io/graph_file.h"
#include "ui/dialogs/thumbnail.h"
#include "ui/document/wording.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QThread>
#include <QVBoxLayout>

#include <algorithm>

namespace ramify {
namespace {

constexpr int picture_side = 168;
constexpr int first_count = 12;
constexpr auto exporting = "Exporting";

} // namespace

GalleryDialog::GalleryDialog(Jobs& jobs, GenerateOptions options, QWidget* parent)
    : QDialog(parent), jobs_(jobs), setup_(jobs.document().content().setup), options_(std::move(options)),
      grid_(new QListWidget), count_(new QSpinBox), status_(plain_label("gallery-status")),
      export_(new QPushButton("&Export All…")), open_(new QPushButton("&Open")) {
    setObjectName("gallery-dialog");
    setWindowTitle("Gallery: " + model_title(setup_.model) + ", seed " + QString::number(options_.seed));
    grid_->setObjectName("samples");
    grid_->setViewMode(QListView::IconMode);
    grid_->setMovement(QListView::Static);
    grid_->setResizeMode(QListView::Adjust);
    grid_->setUniformItemSizes(true);
    grid_->setIconSize({picture_side, picture_side});
    grid_->setGridSize({picture_side + 16, picture_side + fontMetrics().height() + 14});
    count_->setObjectName("count");
    count_->setRange(1, 500);
    count_->setSingleStep(first_count);
    count_->setValue(first_count);
    count_->setKeyboardTracking(false);
    export_->setObjectName("export-all-button");
    open_->setObjectName("open-sample-button");
    lay_out();

    connect(count_, &QSpinBox::valueChanged, this, &GalleryDialog::fill);
    connect(grid_, &QListWidget::itemSelectionChanged, this, &GalleryDialog::refresh);
    connect(grid_, &QListWidget::itemDoubleClicked, this, &GalleryDialog::open_chosen);
    connect(open_, &QPushButton::clicked, this, &GalleryDialog::open_chosen);
    connect(export_, &QPushButton::clicked, this, &GalleryDialog::export_all);
    connect(&worker_, &Worker::busy_changed, this, &GalleryDialog::refresh);
    connect(this, &QDialog::finished, this, [this] {
        worker_.cancel();
        worker_.prepare([this] { deleteLater(); }); // Deleting waits for the thread, and the window must not.
    });
    fill();
}

void GalleryDialog::done(int result) {
    if (worker_.title() != exporting) {
        QDialog::done(result);
    }
}

void GalleryDialog::lay_out() {
    auto* close = new QPushButton("Close");
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel("Graphs"));
    row->addWidget(count_);
    row->addSpacing(8);
    row->addWidget(status_, 1);
    for (QPushButton* button : {export_, close, open_}) {
        button->setAutoDefault(false); // Return in the count is for the count.
        row->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(grid_, 1);
    layout->addLayout(row);
    resize(4 * grid_->gridSize().width() + 50, 3 * grid_->gridSize().height() + 4 * fontMetrics().height());
    connect(grid_, &QListWidget::currentRowChanged, open_, [this] { open_->setDefault(true); });
}

void GalleryDialog::fill() {
    samples_.resize(count_->value());
    while (grid_->count() > count_->value()) {
        delete grid_->takeItem(grid_->count() - 1);
    }
    std::vector<int> missing;
    for (int index = 0; index < count_->value(); ++index) {
        if (index == grid_->count()) {
            (new QListWidgetItem("…", grid_))->setSizeHint(grid_->gridSize() - QSize(6, 6));
        }
        if (!samples_[index]) {
            missing.push_back(index);
        }
    }
    run("Generating", [this, missing, ratio = devicePixelRatioF()](const std::stop_token& stop) {
        const auto denoiser = jobs_.denoisers().get(setup_.model, setup_.rules);
        // One core stays free for the window.
        for_each_index(static_cast<int>(missing.size()), QThread::idealThreadCount() - 1, [&](int i) {
            GenerateOptions own = options_;
            own.index = missing[i];
            const auto sample =
                std::make_shared<const Sample>(generate(*denoiser, setup_.rules, own, {stop}));
            QImage picture = thumbnail(sample->graph, setup_.rules, qRound(picture_side * ratio));
            picture.setDevicePixelRatio(ratio);
            worker_.post(stop, [this, index = missing[i], sample, picture] { add(index, sample, picture); });
        });
        return [] {};
    });
}

void GalleryDialog::add(int index, std::shared_ptr<const Sample> sample, const QImage& picture) {
    QListWidgetItem* item = grid_->item(index);
    QIcon icon(QPixmap::fromImage(picture));
    icon.addPixmap(QPixmap::fromImage(picture), QIcon::Selected); // A tint would change the labels' colours.
    item->setIcon(icon);
    item->setText(counted(sample->graph.node_count(), "node") + (sample->warnings.empty() ? "" : " ⚠"));
    item->setToolTip(plain_tooltip(("Sample " + QString::number(index) + ": " + size_of(sample->graph) +
                                    "\n" + to_list(sample->warnings).join('\n'))
                                       .trimmed()));
    samples_[index] = std::move(sample);
    refresh();
}

void GalleryDialog::open_chosen() {
    if (!open_->isEnabled()) {
        return;
    }
    const int index = grid_->currentRow();
    const Sample& sample = *samples_[index];
    adopt_sample(jobs_.document(), sample.graph, sample_name(setup_, options_) + "-" + QString::number(index),
                 setup_);
    emit jobs_.reported({"Opened sample " + QString::number(index) + " of seed " +
                             QString::number(options_.seed) + ": " + size_of(sample.graph) + ".",
                         to_list(sample.warnings)});
    accept();
}

void GalleryDialog::export_all() {
    const Path parent = ask_folder(this, "Export into a New Folder in").toStdString();
    if (parent.empty()) {
        return;
    }
    run(exporting, [this, parent, samples = samples_](const std::stop_token&) {
        const Path folder = make_fresh_folder(parent, sample_name(setup_, options_).toStdString());
        for (std::size_t index = 0; index < samples.size(); ++index) {
            save_graph(folder / (sample_file_name(options_.seed, index) + ".graphml"), samples[index]->graph);
        }
        return [this, folder] {
            outcome_ = "Wrote " + counted(std::ssize(samples_), "graph") + " to " + qstr(folder.string());
            refresh();
        };
    });
}

void GalleryDialog::run(const QString& title, Worker::Job job) {
    outcome_.clear();
    worker_.start(title, std::move(job), [this, title](const QString& message) {
        outcome_ = title + " failed: " + message;
        refresh();
    });
}

void GalleryDialog::refresh() {
    const auto made = std::ranges::count_if(samples_, [](const auto& sample) { return sample != nullptr; });
    const bool whole = made == std::ssize(samples_);
    const int row = grid_->selectedItems().empty() ? none : grid_->currentRow();
    export_->setEnabled(whole && !worker_.busy());
    count_->setEnabled(worker_.title() != exporting);
    open_->setEnabled(count_->isEnabled() && row >= 0 && row < std::ssize(samples_) && samples_[row]);
    if (worker_.busy()) {
        status_->setText(worker_.title() + "…" +
                         (whole ? "" : QString(" %1 of %2").arg(made).arg(samples_.size())));
    } else {
        status_->setText(outcome_.isEmpty() ? "Double-click a graph to open it." : outcome_);
    }
}

} // namespace ramify
