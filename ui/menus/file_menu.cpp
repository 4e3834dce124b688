#include "ui/menus/file_menu.h"

#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/mask_dialog.h"
#include "ui/document/playback.h"
#include "ui/document/wording.h"
#include "ui/jobs/file_jobs.h"
#include "ui/menus/recent_menu.h"
#include "ui/text.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QMimeData>
#include <QUrl>
#include <algorithm>

namespace ramify {
namespace {

constexpr auto not_written = "The file was not written.";

} // namespace

FileMenu::FileMenu(Document& document, Playback& playback, FileJobs& jobs, Viewport& viewport,
                   QWidget* window)
    : QMenu("&File", window), document_(document), playback_(playback), jobs_(jobs), window_(window) {
    add_action(this, {"new", "&New", {QKeySequence::New}, "Start with an empty graph"},
               [this] { start_afresh(); });
    add_action(this, {"open", "&Open…", {QKeySequence::Open}, "Open a graph or a mask"},
               [this] { open(ask_graphs_to_open(window_)); });
    add_recent_menu(this, [this](const Path& file) { open({file}); });
    addSeparator();
    add_action(this, {"save", "&Save", {QKeySequence::Save}, "Write the graph to its file"},
               [this] { save(Content(document_.content())); });
    add_action(this, {"save-as", "Save &As…", {{"Ctrl+Shift+S"}}},
               [this] { ask_and_write(Content(document_.content()), false); });
    add_action(this,
               {"export", "&Export…", {{"Ctrl+E"}}, "Write a copy as a graph, tables, a mesh or a volume"},
               [this] { ask_and_write(Content(document_.content()), true); });
    add_action(this, {"export-view", "Export &View as PNG…", {{"Ctrl+P"}}, "Write a picture of the view"},
               [this, &viewport] { export_view(viewport); })
        ->setEnabled(Canvas::prepare_opengl());
    addSeparator();
    add_action(this, {"quit", "&Quit", {{"Ctrl+Q"}}}, [this] { window_->close(); });
    follow_jobs();
}

bool FileMenu::may_close() {
    return may_replace_graph() && offer_to_save(document_.content().setup, "Save your edited rules?");
}

bool FileMenu::may_replace_graph() {
    if (!jobs_.finish_writing()) {
        return false;
    }
    const Content now = document_.content();
    const auto graph_may_go = [this](const Content& content) {
        return !content.graph_unsaved() ||
               offer_to_save("Save the changes to " + content.source->name + "?",
                             [&] { return save(content) && jobs_.finish_writing(); });
    };
    const auto rules_may_go = [&](const Setup& setup) {
        return setup.rules == now.setup.rules ||
               offer_to_save(setup, "Save your earlier edits to the rules " + qstr(setup.rules.name) + "?");
    };
    return graph_may_go(now) &&
           std::all_of(now.replaced_graphs.rbegin(), now.replaced_graphs.rend(), graph_may_go) &&
           std::ranges::all_of(now.replaced_setups, rules_may_go);
}

bool FileMenu::offer_to_save(const Setup& setup, const QString& question) {
    return !document_.rules_unsaved(setup) ||
           offer_to_save(question, [&] { return ask_and_save_rules(window_, document_, setup.rules); });
}

bool FileMenu::offer_to_save(const QString& question, const std::function<bool()>& save) {
    jobs_.worker().cancel(); // The answer must be about the document as it is now.
    PlainBox box(QMessageBox::Question, question,
                 QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box.button(QMessageBox::Discard)->setText("&Discard");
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
    std::vector<Path> files;
    for (const QUrl& url : drop->mimeData()->urls()) {
        if (url.isLocalFile()) {
            files.emplace_back(url.toLocalFile().toStdString());
        }
    }
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(!files.empty());
    if (event->type() == QEvent::Drop) {
        // A prompt during the drop would hold up the program that the file comes from.
        QTimer::singleShot(0, this, [this, files] { open(files); });
    }
    return true;
}

void FileMenu::follow_jobs() {
    connect(&jobs_, &FileJobs::values_wanted, this,
            [this](const Path& file, const std::shared_ptr<const Mask>& mask) {
                if (const auto options =
                        ask_mask_options(window_, qstr(file.filename().string()), values_in(*mask))) {
                    jobs_.open_mask(file, mask, *options);
                }
            });
    connect(&jobs_, &FileJobs::opened, this, remember_recent);
    connect(&jobs_, &FileJobs::open_failed, this,
            [this](const QString& message) { show_error(window_, "The file was not opened.", message); });
    connect(&jobs_, &FileJobs::written, this, [this](const Path& file, Written as) {
        announce(window_, (as == Written::own_file ? "Saved " : "Exported ") + qstr(file.string()));
        if (as == Written::own_file) {
            remember_recent(file);
        }
    });
    connect(&jobs_, &FileJobs::write_failed, this, [this](const QString& message) {
        announce(window_, not_written);
        show_error(window_, not_written, message);
    });
}

void FileMenu::start_afresh() {
    if (may_replace_graph()) {
        document_.reset({.unit = "mm", .space = "LPS"}, "Untitled", {}, document_.content().setup);
    }
}

void FileMenu::open(const std::vector<Path>& files) {
    if (!files.empty() && may_replace_graph()) {
        jobs_.open(files);
    }
}

bool FileMenu::save(const Content& content) {
    jobs_.finish_writing(); // A Save As may be about to give the graph another file.
    const Path file = content.source->file;
    return can_save_as(file) ? write(content, file, false) : ask_and_write(content, false);
}

bool FileMenu::ask_and_write(const Content& content, bool copy) {
    playback_.leave();
    const Path file = ask_file_to_write(window_, *content.source, copy);
    return !file.empty() && write(content, file, copy);
}

bool FileMenu::write(const Content& content, const Path& file, bool copy) {
    playback_.leave();
    std::optional<WritingPlan> plan;
    attempt(window_, not_written, [&] { plan = plan_writing(window_, content, file); });
    if (plan) {
        const bool own = can_save_as(file) && (!copy || file == content.source->file);
        announce(window_, "Writing " + qstr(file.string()) + "…");
        jobs_.write(content, file,
                    own           ? Written::own_file
                    : plan->lossy ? Written::lossy_copy
                                  : Written::copy,
                    plan->options);
    }
    return plan.has_value();
}

void FileMenu::export_view(Viewport& viewport) {
    const QImage image = viewport.capture_with_legend(); // A replay may move on while the user is asked.
    const QString file =
        ask_file_to_save(window_, "Export View", "PNG (*.png)", suggested_file(document_.source(), ".png"));
    if (!file.isEmpty()) {
        jobs_.write_other(file.toStdString(), [image](const Path& path) { write_png(path, image); });
    }
}

} // namespace ramify
