#pragma once

#include "ui/document/document.h"
#include "ui/jobs/worker.h"

#include <QTimer>

namespace ramify {

/// Works something out from the document on a thread of its own, so that an edit never waits for a panel. A
/// result that a later change has outdated is dropped.
class Deferred : public QObject {
public:
    using Work = std::function<Worker::Delivery(const Graph&, const RuleSet&)>;

    /// Runs `work` now, and again after each change of the kind that `matters`.
    Deferred(Document& document, std::function<bool(Change)> matters, Work work);

private:
    void schedule();
    void start();

    Document& document_;
    Work work_;
    QTimer delay_;
    Worker worker_;
};

} // namespace ramify
