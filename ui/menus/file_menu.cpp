#include "ui/menus/file_menu.h"

#include "core/io/graph_file.h"
#include "ui/document/playback.h"
#include "ui/jobs/file_jobs.h"
#include "ui/jobs/worker.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QStatusTipEvent>
#include <QTimer>
#include <QUrl>

namespace ramify {
namespace {

constexpr auto graph_files = "GraphML (*.graphml *.xml)";

} // namespace

FileMenu::FileMenu(Document& document, Playback& playback, FileJobs& jobs, QWidget* window)
    : QMenu("&File", window), document_(document), playback_(playback), jobs_(jobs), window_(window) {
    add_action(this, {"open", "&Open…", {QKeySequence::Open}, "Open a graph"},
               [this] { open(ask_file_to_open(window_, "Open Graph", "Graphs (*.graphml *.xml *.swc)")); });
    add_action(this, {"save", "&Save", {QKeySequence::Save}, "Write the graph to its file"},
               [this] { save(); });
    add_action(this, {"save-as", "Save &As…", {{"Ctrl+Shift+S"}}}, [this] { save_as(); });
    add_action(this, {"export", "&Export GraphML…", {{"Ctrl+E"}}, "Write a copy of the graph"}, [this] {
        export_copy();
    })->setIconText("Export");
    addSeparator();
    add_action(this, {"quit", "&Quit", {{"Ctrl+Q"}}}, [this] { window_->close(); });
    connect(&jobs, &FileJobs::open_failed, this,
            [this](const QString& message) { show_error(window_, "The file was not opened.", message); });
}

bool FileMenu::may_replace_graph() {
    while (!document_.graph_unsaved() ||
           offer_to_save("Save the changes to " + document_.source().name + "?", [this] { return save(); })) {
        // Edits that Generate replaced live on only in the history, which is about to go.
        const std::optional<int> earlier = document_.replaced_unsaved_edits();
        if (!earlier) {
            return true;
        }
        document_.history().setIndex(*earlier);
    }
    return false;
}

bool FileMenu::offer_to_save(const QString& question, const std::function<bool()>& save) {
    jobs_.worker().cancel(); // The answer must be about the document as it is now.
    QMessageBox box(QMessageBox::Question, "Ramify", question,
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileMenu::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
        event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    const QString file = drop->mimeData()->urls().value(0).toLocalFile();
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(!file.isEmpty());
    if (event->type() == QEvent::Drop) {
        // A prompt during the drop would hold up the program that the file comes from.
        QTimer::singleShot(0, this, [this, file] { open(file); });
    }
    return true;
}

void FileMenu::open(const QString& file) {
    if (!file.isEmpty() && may_replace_graph()) {
        jobs_.open(file.toStdString());
    }
}

bool FileMenu::save() {
    const Path& file = document_.source().file;
    return can_save_as(file) ? save_to(qstr(file.string())) : save_as();
}

bool FileMenu::save_as() {
    playback_.leave();
    const QString file = ask_file_to_save(window_, "Save Graph", graph_files, suggested_file());
    return !file.isEmpty() && save_to(file);
}

bool FileMenu::save_to(const QString& file) {
    playback_.leave();
    return attempt(window_, "The graph was not saved.", [&] {
        document_.save(file.toStdString());
        announce(window_, "Saved " + file);
    });
}

void FileMenu::export_copy() {
    playback_.leave();
    const bool has_file = !document_.source().file.empty();
    const QString suggestion = qstr(Path(suggested_file().toStdString()).replace_extension().string()) +
                               (has_file ? "-copy.graphml" : ".graphml");
    if (const QString file = ask_file_to_save(window_, "Export GraphML", graph_files, suggestion);
        !file.isEmpty()) {
        attempt(window_, "The graph was not exported.", [&] {
            document_.export_copy(file.toStdString());
            announce(window_, "Exported " + file);
        });
    }
}

QString FileMenu::suggested_file() const {
    const Source& source = document_.source();
    if (source.file.empty()) {
        return source.name + ".graphml";
    }
    return qstr(
        (can_save_as(source.file) ? source.file : Path(source.file).replace_extension(".graphml")).string());
}

} // namespace ramify
