#include "ui/panels/inspector_panel.h"

#include "core/io/branch_table.h"
#include "ui/document/wording.h"
#include "ui/jobs/file_jobs.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QComboBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace ramify {

InspectorPanel::InspectorPanel(Document& document, FileJobs& jobs)
    : document_(document), jobs_(jobs), graph_(new FactTable("graph")), quantity_(new QComboBox),
      plot_(new Plot("histogram", "Nothing to count")),
      measuring_(document, &Change::graph, [this](const Graph& graph, const RuleSet& /*rules*/) {
          return [this, inspection = inspect(graph)] {
              graph_->show_facts(inspection.facts);
              histograms_ = inspection.histograms;
              show_histogram();
          };
      }) {
    setObjectName("inspector");
    auto* selection = new FactTable("selection");
    quantity_->setObjectName("quantity");
    quantity_->setAccessibleName("Histogram");
    quantity_->setFocusPolicy(Qt::TabFocus);
    quantity_->addItems(histogram_titles());
    plot_->setMaximumHeight(2 * plot_->minimumHeight());
    QAction* branches = add_action(this,
                                   {"export-branches",
                                    "Export &Branch Measures…",
                                    {{"Ctrl+Shift+B"}},
                                    "Write the measures of each branch as CSV"},
                                   [this] { export_branches(); });
    branches->setIconText("CSV…");

    auto* row = new QHBoxLayout;
    row->addWidget(quantity_, 1);
    row->addWidget(compact_button_for(branches));
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(9, 4, 9, 4);
    layout->setSpacing(8);
    layout->addWidget(selection);
    layout->addWidget(graph_);
    layout->addLayout(row);
    layout->addWidget(plot_, 1);
    layout->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(quantity_, &QComboBox::currentIndexChanged, this, &InspectorPanel::show_histogram);
    const auto refresh = [this, selection, branches] {
        selection->show_facts(facts_of_selection(document_));
        branches->setEnabled(!document_.graph().edges.empty());
    };
    connect(&document, &Document::changed, this, [refresh](Change change) {
        if (change.selection) {
            refresh();
        }
    });
    refresh();
}

void InspectorPanel::show_histogram() {
    if (!histograms_.empty()) {
        plot_->set_series({histograms_.at(quantity_->currentIndex())});
    }
}

void InspectorPanel::export_branches() {
    const QString file = ask_file_to_save(this, "Export Branch Measures", "Tables (*.csv)",
                                          suggested_file(document_.source(), "-branches.csv"));
    if (file.isEmpty()) {
        return;
    }
    QStringList warnings;
    if (const auto offered = std::ssize(document_.content().offered); offered > 0) {
        warnings << "The table leaves out " + counted(offered, "offered link") +
                        " that you have not accepted.";
    }
    jobs_.write_other(
        file.toStdString(),
        [graph = document_.content().graph](const Path& path) { write_file(path, branch_table(*graph)); },
        warnings);
}

} // namespace ramify
