#include "ui/document/recovery.h"

#include "ui/text.h"

#include <span>

namespace ramify {

Recovery::Recovery(Document& document) : document_(document) {
    thread_.setMaxThreadCount(1);
    thread_.setThreadPriority(QThread::LowPriority);
    delay_.setSingleShot(true);
    delay_.setInterval(1'000);
    connect(&delay_, &QTimer::timeout, this, [this] { store(nullptr); });
    connect(&document, &Document::changed, this, [this](Change change) {
        // A change of nothing else is a save. Edits that keep coming must not keep putting the backup off.
        if ((change.content() || !change.selection) && !delay_.isActive()) {
            delay_.start();
        }
    });
}

Recovery::~Recovery() {
    thread_.clear();
    thread_.waitForDone();
    backup_.discard();
}

void Recovery::restore(const std::vector<Content>& work, std::shared_ptr<Backup> from) {
    document_.reset(work.front());
    for (const Content& later : std::span(work).subspan(1)) {
        document_.edit("Generate", later);
    }
    store(std::move(from));
}

void Recovery::store(std::shared_ptr<Backup> replaced) {
    std::vector<Content> work = document_.unsaved_work();
    for (Content& content : work) {
        content.source = std::make_shared<Source>(*content.source); // A save changes the shared one.
    }
    if (replaced == nullptr && thread_.activeThreadCount() > 0) {
        delay_.start();
        return;
    }
    thread_.start([this, work = std::move(work), replaced = std::move(replaced)] {
        try {
            backup_.store(work);
            if (replaced) {
                replaced->discard();
            }
            emit stored();
        } catch (const std::exception& error) {
            emit failed(qstr(error.what()));
        }
    });
}

} // namespace ramify
