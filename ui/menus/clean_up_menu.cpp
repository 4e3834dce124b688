#include "ui/menus/clean_up_menu.h"

#include "core/graph/clean_up.h"
#include "core/graph/edits.h"
#include "core/graph/median.h"
#include "ui/dialogs/length_dialog.h"
#include "ui/document/playback.h"
#include "ui/document/selections.h"
#include "ui/document/wording.h"
#include "ui/menus/editing_actions.h"
#include "ui/text.h"

#include <QMenu>

namespace ramify {
namespace {

struct CleanUp {
    ActionSpec spec;
    QString question;
    double usual_radii; ///< The length that is suggested, in typical radii.
    Part (*find)(const Graph& graph, double length);
    void (*remove)(Graph& graph, std::span<const int> nodes);
};

/// The median radius or, in a graph without radii, a guess at one.
double typical_radius(const Graph& graph) {
    std::vector<double> radii;
    radii.reserve(graph.edges.size());
    for (const Edge& edge : graph.edges) {
        radii.push_back(edge.radius > 0 ? *edge.radius : graph.length(edge) / 8);
    }
    return radii.empty() ? 1 : median(std::move(radii));
}

void run(const CleanUp& clean_up, const QString& title, Document& document, QWidget* window) {
    const Snapshot graph = document.content().graph;
    const Selection before{document.selection().nodes,
                           document.selection().edges}; // A job may change the links.
    Part found;
    const auto preview = [&](double length) -> QString {
        found = clean_up.find(*graph, length);
        if (document.content().graph == graph) {
            document.select(selection_of(found));
        }
        return found.nodes.empty() ? "Nothing would go."
                                   : describe(selection_of(found)) + " would go, outlined in the view.";
    };
    const bool accepted = ask_length(window, {title, clean_up.question, qstr(graph->unit),
                                              clean_up.usual_radii * typical_radius(*graph), true, preview})
                              .has_value();
    if (document.content().graph != graph) {
        return; // A job ended meanwhile.
    }
    document.select(before);
    if (accepted && !found.nodes.empty()) {
        Graph cleaned = *graph;
        clean_up.remove(cleaned, found.nodes);
        document.edit(title, std::move(cleaned));
        announce(window, "Removed " + describe(selection_of(found)) + ".");
    }
}

} // namespace

void add_clean_up_actions(QMenu* menu, Document& document, Playback& playback) {
    const std::vector<CleanUp> clean_ups{
        {{"prune", "&Prune Spurs…", {{"Ctrl+Alt+1"}}, "Remove short branches with a free end"},
         "Remove end branches shorter than",
         4,
         spurs,
         remove_nodes},
        {{"drop-fragments", "Drop Small &Fragments…", {{"Ctrl+Alt+2"}}, "Remove short loose pieces"},
         "Remove loose pieces shorter than",
         10,
         small_fragments,
         remove_nodes},
        {{"simplify", "Simplify &Chains…", {{"Ctrl+Alt+3"}}, "Remove the nodes that branches can do without"},
         "Let a branch stray by at most",
         0.5,
         [](const Graph& graph, double length) { return Part{needless_nodes(graph, length)}; },
         dissolve_nodes}};
    for (const CleanUp& clean_up : clean_ups) {
        enable_while(document, playback, has_nodes, add_action(menu, clean_up.spec, [&, clean_up, menu] {
                         playback.leave();
                         run(clean_up, QString(clean_up.spec.text).remove('&').chopped(1), document,
                             menu->parentWidget());
                     }));
    }
}

} // namespace ramify
