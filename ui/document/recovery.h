#pragma once

#include "ui/document/backup.h"

#include <QThreadPool>
#include <QTimer>

namespace ramify {

/// Keeps a backup of the document's unsaved work, written in the background soon after each change. The
/// backup goes with this object, so only a crash or a kill leaves one behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    /// Puts recovered work into the document. Its old backup goes once the new one holds it.
    void restore(const std::vector<Content>& work, std::shared_ptr<Backup> from);

signals:
    /// Both come from the background thread.
    void stored();
    void failed(const QString& message);

private:
    void store(std::shared_ptr<Backup> replaced);

    Document& document_;
    Backup backup_; ///< For the background thread only.
    QTimer delay_;
    QThreadPool thread_;
};

} // namespace ramify
