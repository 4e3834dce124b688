#include "ui/jobs/worker.h"

namespace ramify {

Worker::Worker() {
    thread_.setMaxThreadCount(1);
}

Worker::~Worker() {
    stop_.request_stop();
    thread_.clear();
    thread_.waitForDone();
}

void Worker::start(const QString& title, Job job, std::function<void(const QString&)> on_failure) {
    cancel();
    stop_ = {};
    thread_.start([this, job = std::move(job), fail = std::move(on_failure), stop = stop_.get_token()] {
        if (stop.stop_requested()) {
            return;
        }
        Delivery result;
        try {
            result = job(stop);
        } catch (const std::exception& error) {
            result = [fail, message = QString::fromUtf8(error.what())] { fail(message); };
        }
        post(stop, [this, result = std::move(result)] {
            set_title({});
            result();
        });
    });
    set_title(title);
}

void Worker::cancel() {
    if (busy()) {
        stop_.request_stop();
        set_title({});
        emit cancelled();
    }
}

void Worker::post(const std::stop_token& stop, Delivery delivery) {
    // The token is read on the thread that cancels, so no cancellation can slip in after the check.
    const auto deliver = [stop, delivery = std::move(delivery)] {
        if (!stop.stop_requested()) {
            delivery();
        }
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

void Worker::set_title(const QString& title) {
    title_ = title;
    emit busy_changed();
}

} // namespace ramify
