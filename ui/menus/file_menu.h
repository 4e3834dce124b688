#pragma once

#include <QMenu>

#include <functional>

namespace ramify {

class Document;
class FileJobs;
class Playback;

/// Opens, saves and exports graphs, also by drag and drop, and asks before unsaved work is lost.
class FileMenu : public QMenu {
public:
    FileMenu(Document& document, Playback& playback, FileJobs& jobs, QWidget* window);

    /// Opens the files that are dropped on `target`, a widget or a window.
    void accept_drops_on(QObject* target) { target->installEventFilter(this); }

    /// Whether the graph is saved, or the user saves it now or gives it up.
    bool may_replace_graph();

    /// Asks "Save, Discard or Cancel?" and calls `save` for the first. Returns whether to go on.
    bool offer_to_save(const QString& question, const std::function<bool()>& save);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void open(const QString& file);
    bool save();
    bool save_as();
    bool save_to(const QString& file);
    void export_copy();
    QString suggested_file() const;

    Document& document_;
    Playback& playback_;
    FileJobs& jobs_;
    QWidget* window_;
};

} // namespace ramify
