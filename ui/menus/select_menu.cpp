#include "ui/menus/select_menu.h"

#include "ui/document/playback.h"
#include "ui/document/selections.h"
#include "ui/menus/editing_actions.h"
#include "ui/viewport/viewport.h"

#include <QMenu>

namespace ramify {

QMenu* make_select_menu(Document& document, Playback& playback, Viewport& viewport, QWidget* window) {
    auto* menu = new QMenu("&Select", window);
    const auto add = [&](const ActionSpec& spec, const Condition& applies,
                         Selection (*grow)(const Graph&, const Selection&), const QString& if_nothing = {}) {
        enable_while(document, playback, applies, add_action(menu, spec, [&, window, grow, if_nothing] {
                         if (Selection grown = grow(document.graph(), document.selection());
                             grown.empty() && !if_nothing.isEmpty()) {
                             announce(window, if_nothing);
                         } else {
                             viewport.select_shown(std::move(grown));
                         }
                     }));
    };
    add({"select-all", "Select &All", {QKeySequence::SelectAll}}, has_nodes,
        [](const Graph& graph, const Selection&) { return everything_in(graph); });
    add({"select-others", "&Invert Selection", {{"Ctrl+I"}}, "Select all that is not selected"}, has_nodes,
        [](const Graph& graph, const Selection& selection) {
            // A node that the selection hangs on would take part of it along when deleted.
            return without(everything_in(graph), {nodes_of(graph, selection), selection.edges});
        });
    menu->addSeparator();
    add({"select-branch", "Select &Branch", {{"Shift+B"}}, "Select from one junction to the next"},
        selects_edges, [](const Graph& graph, const Selection& selection) {
            return selection_of(branches_holding(graph, selection.edges));
        });
    add({"select-component",
         "Select &Component",
         {{"Shift+C"}},
         "Select all that is joined to the selection"},
        selects_part, [](const Graph& graph, const Selection& selection) {
            return selection_of(components_holding(graph, {selection.nodes, selection.edges}));
        });
    add(
        {"select-beyond",
         "Select Everything Be&yond",
         {{"Shift+E"}},
         "Select an edge and all that hangs from it"},
        [](const Document& current) { return current.selection().edges.size() == 1; },
        [](const Graph& graph, const Selection& selection) {
            return selection_of(beyond(graph, selection.edges[0]));
        },
        "This edge lies on a cycle, so nothing hangs from it alone.");
    add(
        {"select-path", "Select &Path Between Nodes", {{"Shift+P"}}, "Select the shortest way between them"},
        [](const Document& current) { return current.selection().nodes.size() == 2; },
        [](const Graph& graph, const Selection& selection) {
            return path_between(graph, {{selection.nodes[0]}}, {{selection.nodes[1]}});
        },
        "No path joins these two nodes.");
    enable_while(
        document, playback, selects_edges,
        add_action(menu,
                   {"select-label", "Select Same &Label", {{"Shift+L"}}, "Select all with these labels"},
                   [&] { viewport.select_labels(viewport.selected_labels()); }));
    return menu;
}

} // namespace ramify
