#include "ui/menus/edit_menu.h"

#include "ui/document/commands.h"
#include "ui/document/playback.h"
#include "ui/jobs/worker.h"
#include "ui/widgets.h"

#include <QMenu>

namespace ramify {
namespace {

void add_history_actions(QMenu* menu, QUndoStack& history) {
    QAction* undo = add_action(menu, {"undo", "&Undo", {{"Ctrl+Z"}}}, [&history] { history.undo(); });
    QAction* redo =
        add_action(menu, {"redo", "&Redo", {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}}, [&history] { history.redo(); });
    undo->setIconText("Undo");
    redo->setIconText("Redo");
    const auto refresh = [&history, undo, redo] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText("&Undo " + history.undoText().replace("&", "&&"));
        redo->setText("&Redo " + history.redoText().replace("&", "&&"));
    };
    QObject::connect(&history, &QUndoStack::indexChanged, menu, refresh);
    refresh();
}

} // namespace

QMenu* make_edit_menu(Document& document, Playback& playback, Worker& worker, QWidget* window) {
    auto* menu = new QMenu("&Edit", window);
    add_history_actions(menu, document.history());
    menu->addSeparator();
    QAction* remove = add_action(
        menu, {"delete", "&Delete", {Qt::Key_Delete, Qt::Key_Backspace}, "Delete what is selected"},
        [&] { delete_selection(document); });
    QAction* link = add_action(menu, {"connect", "&Connect", {Qt::Key_C}, "Join the two selected nodes"},
                               [&] { connect_selection(document); });
    menu->addSeparator();
    QAction* all = add_action(menu, {"select-all", "Select &All", {QKeySequence::SelectAll}}, [&] {
        playback.leave();
        select_all(document);
    });
    add_action(menu, {"escape", "Cancel or D&eselect", {Qt::Key_Escape}}, [&] {
        if (worker.busy()) {
            worker.cancel();
        } else if (playback.shows_step()) {
            playback.leave();
        } else {
            document.select({});
        }
    });

    const auto refresh = [&document, &playback, remove, link, all] {
        remove->setEnabled(!playback.shows_step() && !document.selection().empty());
        link->setEnabled(!playback.shows_step() && can_connect(document));
        all->setEnabled(!playback.recording());
    };
    QObject::connect(&document, &Document::changed, menu, refresh);
    QObject::connect(&playback, &Playback::changed, menu, refresh);
    refresh();
    return menu;
}

} // namespace ramify
