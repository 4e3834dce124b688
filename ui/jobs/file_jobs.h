#pragma once

#include "core/io/files.h"

#include <QObject>

namespace ramify {

class Document;
class Jobs;
class Worker;

/// Reads the document's files in the background.
class FileJobs : public QObject {
    Q_OBJECT

public:
    FileJobs(Document& document, Jobs& jobs) : document_(document), jobs_(jobs) {}

    Worker& worker();

    /// Replaces the document and its history.
    void open(const Path& file);

signals:
    void open_failed(const QString& message);

private:
    Document& document_;
    Jobs& jobs_;
};

} // namespace ramify
