#pragma once

#include "core/io/graph_file.h"
#include "ui/document/document.h"
#include "ui/jobs/worker.h"

#include <QImage>
#include <QThreadPool>

namespace ramify {

class Jobs;
struct Opened;

/// Reads and writes the document's files in the background. Reading is a job like any other. Writing has a
/// thread of its own, for it must neither wait for a job nor be cancelled by an edit.
class FileJobs : public QObject {
    Q_OBJECT

public:
    FileJobs(Document& document, Jobs& jobs);

    Worker& worker();

    /// Replaces the document and its history with what the files hold together.
    void open(const std::vector<Path>& files);
    void open_mask(const Path& file, const std::shared_ptr<const Mask>& mask, const MaskOptions& options);

    void write(const Content& content, const Path& file, Written as, const WriteOptions& options);

    /// Has `write` make a file that is no graph. The warnings are reported once it has.
    void write_other(const Path& file, std::function<void(const Path&)> write,
                     const QStringList& warnings = {});

    /// Returns once nothing is being written, and keeps the window painted meanwhile. False if a file that it
    /// waited for was not written.
    bool finish_writing();

signals:
    /// The mask has several values. Nothing is opened until open_mask() says which count.
    void values_wanted(const ramify::Path& file, const std::shared_ptr<const ramify::Mask>& mask);

    void opened(const ramify::Path& file);
    void open_failed(const QString& message);
    void written(const ramify::Path& file, ramify::Written as);
    void write_failed(const QString& message);

private:
    /// Runs `work` on the writing thread, and then what it returns on the window's.
    void start_writing(const std::function<Worker::Delivery()>& work);

    using Reading = std::function<Worker::Delivery(const Setup& current, const std::stop_token&)>;

    void start_opening(const QString& name, const Reading& read);
    Worker::Delivery delivery_of(const Opened& result);

    Document& document_;
    Jobs& jobs_;
    int writes_ = 0;
    QThreadPool writer_; ///< Last, so that its thread ends before what the thread uses.
};

/// Throws Error.
void write_png(const Path& file, const QImage& image);

} // namespace ramify
