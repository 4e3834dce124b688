#pragma once

#include "core/io/files.h"

#include <QMenu>

#include <functional>

namespace ramify {

class Document;
class FileJobs;
class Playback;
class Viewport;
struct Content;
struct Setup;

/// Opens, saves and exports graphs, also by drag and drop, and asks before unsaved work is lost.
class FileMenu : public QMenu {
public:
    FileMenu(Document& document, Playback& playback, FileJobs& jobs, Viewport& viewport, QWidget* window);

    /// Opens the files that are dropped on `target`, a widget or a window.
    void accept_drops_on(QObject* target) { target->installEventFilter(this); }

    /// Whether all work is saved, or the user saves it now or gives it up.
    bool may_close();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow_jobs();
    void start_afresh();
    void open(const std::vector<Path>& files);

    /// Like may_close(), but for the present rules, which stay.
    bool may_replace_graph();

    /// Asks "Save, Discard or Cancel?" and calls `save` for the first. Returns whether to go on.
    bool offer_to_save(const QString& question, const std::function<bool()>& save);
    bool offer_to_save(const Setup& setup, const QString& question);

    /// These return whether writing has begun. A job may change the document while they ask, so `content`
    /// must be a copy.
    bool save(const Content& content);
    bool ask_and_write(const Content& content, bool copy);
    bool write(const Content& content, const Path& file, bool copy);

    void export_view(Viewport& viewport);

    Document& document_;
    Playback& playback_;
    FileJobs& jobs_;
    QWidget* window_;
};

} // namespace ramify
