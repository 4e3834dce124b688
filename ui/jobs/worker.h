#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace ramify {

/// Runs one job at a time on a background thread. Once a job is cancelled, nothing more of it reaches the
/// window's thread, however long it takes to notice.
class Worker : public QObject {
    Q_OBJECT

public:
    /// Something to do on the window's thread.
    using Delivery = std::function<void()>;

    /// Runs in the background on data that it owns, and returns what to do with its result.
    using Job = std::function<Delivery(const std::stop_token&)>;

    Worker();
    ~Worker() override;

    bool busy() const { return !title_.isEmpty(); }

    /// What the running job does, such as "Generating".
    const QString& title() const { return title_; }

    /// Takes the place of the running job. If `job` throws, `on_failure` gets the message.
    void start(const QString& title, Job job, std::function<void(const QString&)> on_failure);

    /// Returns at once.
    void cancel();

    /// For a job to report as it goes.
    void post(const std::stop_token& stop, Delivery delivery);

    /// Runs `chore`, which must not throw, on the same thread as the jobs and without counting as one.
    void prepare(std::function<void()> chore) { thread_.start(std::move(chore)); }

signals:
    void busy_changed();
    void cancelled();

private:
    void set_title(const QString& title);

    QString title_;
    std::stop_source stop_;
    QThreadPool thread_;
};

} // namespace ramify
