#include "ui/jobs/deferred.h"

namespace ramify {

Deferred::Deferred(Document& document, std::function<bool(Change)> matters, Work work)
    : document_(document), work_(std::move(work)) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Deferred::start);
    connect(&document, &Document::changed, this, [this, matters = std::move(matters)](Change change) {
        if (matters(change)) {
            schedule();
        }
    });
    schedule();
}

void Deferred::schedule() {
    worker_.cancel();
    // Work on a large graph would take a core from the frame that shows the change.
    delay_.start(document_.graph().edge_count() > 10'000 ? 250 : 0);
}

void Deferred::start() {
    const auto job = [this, graph = document_.content().graph,
                      rules = document_.rules()](const std::stop_token&) { return work_(*graph, rules); };
    worker_.start("Measuring", job, [](const QString& message) { qWarning("%s", qPrintable(message)); });
}

} // namespace ramify
