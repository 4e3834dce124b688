#include "ui/jobs/file_jobs.h"

#include "core/io/graph_file.h"
#include "ui/jobs/best_setup.h"
#include "ui/jobs/jobs.h"
#include "ui/text.h"

namespace ramify {
namespace {

Report report_on_opening(const Document& document, const std::vector<std::string>& warnings) {
    Report report{"Opened " + document.source().name + ": " + size_of(document.graph()) + ".",
                  to_list(warnings)};
    if (document.rules_edited()) {
        report.warnings << "Your edited rules stay in force, and so does the model.";
    }
    if (const QStringList unknown = to_list(unknown_labels(document.graph(), document.rules()));
        !unknown.empty()) {
        report.warnings << "The rules do not know " + counted(unknown.size(), "label") +
                               " of this graph: " + unknown.mid(0, 5).join(", ") +
                               (unknown.size() > 5 ? ", …" : ".");
    }
    return report;
}

} // namespace

Worker& FileJobs::worker() {
    return jobs_.worker();
}

void FileJobs::open(const Path& file) {
    const QString name = qstr(file.filename().string());
    const auto job = [this, file, name, current = document_.content().setup](const std::stop_token&) {
        const auto loaded = std::make_shared<LoadedGraph>(load_graph(file));
        return [this, file, name, loaded, setup = best_setup(loaded->graph, current)] {
            document_.reset(std::move(loaded->graph), name, file, setup);
            emit jobs_.reported(report_on_opening(document_, loaded->warnings));
            jobs_.warm_up();
        };
    };
    worker().start("Opening " + name, job, [this](const QString& message) { emit open_failed(message); });
}

} // namespace ramify
