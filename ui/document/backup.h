#pragma once

#include "ui/document/document.h"

#include <QDateTime>
#include <QLockFile>

namespace ramify {

/// A folder of unsaved work, locked for as long as this lives. The lock of a process that has died is void.
class Backup {
public:
    /// A new, empty folder.
    Backup();

    /// The newest folder with work in it that no living window holds, or null.
    static std::unique_ptr<Backup> abandoned();

    /// What is in it, for a person: "tree.graphml and edited rules".
    QString description() const;
    QDateTime time() const;

    /// Replaces the work in one step. Both throw Error.
    void store(const std::vector<Content>& work);
    std::vector<Content> load() const;

    void discard();

private:
    explicit Backup(const QString& name);

    QString folder_;
    QLockFile lock_;
    std::vector<std::pair<std::weak_ptr<const Graph>, QString>> stored_; ///< The file of each graph.
};

} // namespace ramify
