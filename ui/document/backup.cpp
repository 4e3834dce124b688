#include "ui/document/backup.h"

#include "core/graph/error.h"
#include "core/io/graph_file.h"
#include "core/io/rule_file.h"
#include "ui/text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>

// A backup is a folder with an index and the graphs that the index names. A graph's file is never written
// twice and the index is replaced last, so a kill at any moment leaves a whole backup.
namespace ramify {
namespace {

constexpr auto index_name = "work.json";

QDir all_backups() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Ramify/recovery";
}

QString new_name() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

Path file_in(const QString& folder, const QString& name) {
    return QDir(folder).filePath(name).toStdString();
}

QJsonArray read_index(const QString& folder) {
    QFile file(QDir(folder).filePath(index_name));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).array() : QJsonArray();
}

} // namespace

Backup::Backup() : Backup(new_name()) {}

Backup::Backup(const QString& name) : folder_(all_backups().filePath(name)), lock_(folder_ + ".lock") {
    lock_.setStaleLockTime(0); // However old it is, a lock holds while its process lives.
}

std::unique_ptr<Backup> Backup::abandoned() {
    for (const QString& name : all_backups().entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        if (std::unique_ptr<Backup> backup(new Backup(name)); backup->lock_.tryLock()) {
            if (QDir(backup->folder_).exists(index_name)) {
                return backup;
            }
            backup->discard();
        }
    }
    return nullptr;
}

QString Backup::description() const {
    QStringList parts;
    const QJsonArray index = read_index(folder_);
    bool rules_edited = false;
    for (const auto& item : index) {
        const QJsonObject entry = item.toObject();
        if (entry["modified"].toBool()) {
            parts << entry["name"].toString();
        }
        rules_edited = rules_edited || entry["rules"] != entry["default_rules"];
    }
    if (rules_edited) {
        parts << "edited rules";
    }
    return QLocale(QLocale::English).createSeparatedList(parts);
}

QDateTime Backup::time() const {
    return QFileInfo(QDir(folder_), index_name).lastModified();
}

void Backup::store(const std::vector<Content>& work) {
    if (work.empty()) {
        discard();
        return;
    }
    make_folder(all_backups().path().toStdString());
    // The lock comes before the folder, or another window could take that for abandoned.
    if (!lock_.isLocked() && !lock_.tryLock()) {
        throw Error(folder_.toStdString() + ": cannot lock");
    }
    make_folder(folder_.toStdString());
    // It may hold patients' data.
    QFile::setPermissions(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QJsonArray index;
    decltype(stored_) stored;
    QStringList needed{index_name};
    for (const Content& content : work) {
        const auto old = std::ranges::find_if(
            stored_, [&](const auto& entry) { return entry.first.lock() == content.graph; });
        const QString name = old == stored_.end() ? new_name() + ".graphml" : old->second;
        if (old == stored_.end()) {
            save_graph(file_in(folder_, name), *content.graph);
        }
        stored.emplace_back(content.graph, name);
        needed << name;
        index.append(QJsonObject{{"graph", name},
                                 {"name", content.source->name},
                                 {"file", qstr(content.source->file.string())},
                                 {"modified", content.modified()},
                                 {"model", qstr(content.setup.model)},
                                 {"rules", qstr(to_json_text(content.setup.rules))},
                                 {"default_rules", qstr(to_json_text(content.setup.default_rules))}});
    }
    write_file(file_in(folder_, index_name), QJsonDocument(index).toJson().toStdString());
    stored_ = std::move(stored);
    for (const QString& name : QDir(folder_).entryList(QDir::Files | QDir::Hidden)) {
        if (!needed.contains(name)) {
            QDir(folder_).remove(name);
        }
    }
}

std::vector<Content> Backup::load() const {
    const std::string index_file = file_in(folder_, index_name).string();
    std::vector<Content> work;
    for (const auto& item : read_index(folder_)) {
        const QJsonObject entry = item.toObject();
        const auto text = [&](const char* key) { return entry[key].toString().toStdString(); };
        work.push_back(fresh_content(load_graph(file_in(folder_, entry["graph"].toString())).graph,
                                     entry["name"].toString(), text("file"),
                                     {text("model"), parse_rules(text("rules"), index_file),
                                      parse_rules(text("default_rules"), index_file)}));
        if (entry["modified"].toBool()) {
            work.back().source->saved.reset();
        }
    }
    if (work.empty()) {
        throw Error(index_file + ": the file is damaged");
    }
    return work;
}

void Backup::discard() {
    QDir(folder_).remove(index_name);
    QDir(folder_).removeRecursively();
    stored_.clear();
    lock_.unlock();
}

} // namespace ramify
