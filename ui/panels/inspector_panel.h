#pragma once

#include "ui/jobs/deferred.h"
#include "ui/panels/inspection.h"

#include <QScrollArea>

class QComboBox;

namespace ramify {

class FileJobs;

/// The attributes of what is selected, and the measures and histograms of the graph. Its action exports the
/// measures of each branch.
class InspectorPanel : public QScrollArea {
public:
    InspectorPanel(Document& document, FileJobs& jobs);

private:
    void show_histogram();
    void export_branches();

    Document& document_;
    FileJobs& jobs_;
    FactTable* graph_;
    QComboBox* quantity_;
    Plot* plot_;
    std::vector<Series> histograms_;
    Deferred measuring_;
};

} // namespace ramify
