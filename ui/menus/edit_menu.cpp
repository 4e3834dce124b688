#include "ui/menus/edit_menu.h"

#include "ui/dialogs/length_dialog.h"
#include "ui/document/commands.h"
#include "ui/document/playback.h"
#include "ui/jobs/worker.h"
#include "ui/menus/editing_actions.h"
#include "ui/text.h"
#include "ui/tools/toolbox.h"

#include <QInputDialog>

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

/// Runs `apply` unless a job has changed the graph, and with it the selection, while the user was asked.
auto unless_changed(Document& document) {
    return [&document, graph = document.content().graph](const std::function<void()>& apply) {
        if (document.content().graph == graph) {
            apply();
        }
    };
}

void choose_label(Document& document, QWidget* window) {
    const Edge& first = document.graph().edges[document.selection().edges[0]];
    QStringList names{""};
    for (const Label& label : document.rules().labels) {
        names << qstr(label.name);
    }
    names << to_list(unknown_labels(document.graph(), document.rules()));
    const auto if_same_graph = unless_changed(document);
    bool accepted = false;
    const int known = document.rules().find(first.label);
    const QString typed = QInputDialog::getItem(
        window, "Set Label", "Choose a label, type a new one, or leave it empty:", names,
        known == none ? static_cast<int>(names.indexOf(qstr(first.label))) : known + 1, true, &accepted);
    if (accepted) {
        const std::string name = typed.trimmed().toStdString();
        const int label = document.rules().find(name);
        if_same_graph(
            [&] { label_selection(document, label == none ? name : document.rules().labels[label].name); });
    }
}

void choose_radius(Document& document, QWidget* window) {
    const std::vector<int>& edges = document.selection().edges;
    const auto outcome = [count = counted(std::ssize(edges), "edge")](double radius) {
        return count + (radius > 0 ? " will get this radius. 0 stands for none." : " will have no radius.");
    };
    const auto if_same_graph = unless_changed(document);
    if (const std::optional<double> radius =
            ask_length(window, {"Set Radius", "Radius", qstr(document.graph().unit),
                                document.graph().edges[edges[0]].radius.value_or(1), false, outcome})) {
        if_same_graph([&] { size_selection(document, radius > 0 ? radius : std::nullopt); });
    }
}

} // namespace

QMenu* make_edit_menu(Document& document, Playback& playback, Worker& worker, Toolbox& tools,
                      QWidget* window) {
    auto* menu = new QMenu("&Edit", window);
    const auto add = [&](const ActionSpec& spec, Condition applies, std::function<void(Document&)> command) {
        enable_while(document, playback, applies,
                     add_action(menu, spec, std::bind_front(std::move(command), std::ref(document))));
    };
    add_history_actions(menu, document.history());
    menu->addSeparator();
    add({"delete", "&Delete", {Qt::Key_Delete, Qt::Key_Backspace}, "Delete what is selected"}, selects_part,
        delete_selection);
    add({"connect", "&Connect", {Qt::Key_C}, "Join the two selected nodes"}, can_connect, connect_selection);
    add({"break", "&Break", {Qt::Key_B}, "Cut between the selected nodes, or pull one node's edges apart"},
        selects_part, break_selection);
    add({"split", "&Split", {Qt::Key_I}, "Insert a node in the middle of each selected edge"}, selects_edges,
        split_selection);
    add(
        {"merge", "&Merge", {Qt::Key_J}, "Make one node of the selection"},
        [](const Document& current) {
            return selects_edges(current) || current.selection().nodes.size() > 1;
        },
        merge_selection);
    menu->addSeparator();
    add({"set-label", "Set &Label…", {Qt::Key_L}, "Label the selected edges"}, selects_edges,
        [window](Document& current) { choose_label(current, window); });
    add({"set-radius", "Set Rad&ius…", {Qt::Key_W}, "Set how wide the selected edges are"}, selects_edges,
        [window](Document& current) { choose_radius(current, window); });
    menu->addSeparator();
    add_action(menu, {"escape", "Cancel or D&eselect", {Qt::Key_Escape}}, [&] {
        if (tools.cancel_drag()) {
            return;
        }
        if (worker.busy()) {
            worker.cancel();
        } else if (playback.shows_step()) {
            playback.leave();
        } else if (!document.selection().empty()) {
            document.select({});
        } else {
            tools.choose_first_tool();
        }
    });
    return menu;
}

void show_context_menu(QWidget* window, QPoint on_screen) {
    static const QList<QStringList> groups{
        {"accept-links", "reject-links"},
        {"delete", "connect", "break", "split", "merge"},
        {"set-label", "set-radius"},
        {"select-branch", "select-beyond", "select-path", "select-component", "select-label"},
        {"hide-labels", "isolate-labels", "show-labels"},
        {"focus", "frame"}};
    QMenu* menu = passing_menu(window);
    for (const QStringList& group : groups) {
        menu->addSeparator();
        for (const QString& name : group) {
            if (auto* action = window->findChild<QAction*>(name); action != nullptr && action->isEnabled()) {
                menu->addAction(action);
            }
        }
    }
    menu->popup(on_screen);
}

} // namespace ramify
