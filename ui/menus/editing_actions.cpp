#include "ui/menus/editing_actions.h"

#include "ui/document/playback.h"

namespace ramify {

bool has_nodes(const Document& document) {
    return !document.graph().nodes.empty();
}

bool selects_edges(const Document& document) {
    return !document.selection().edges.empty();
}

bool selects_part(const Document& document) {
    return selects_edges(document) || !document.selection().nodes.empty();
}

QAction* enable_while(Document& document, Playback& playback, Condition applies, QAction* action) {
    const auto refresh = [&document, &playback, applies, action] {
        action->setEnabled(!playback.recording() && applies(document));
    };
    QObject::connect(&document, &Document::changed, action, refresh);
    QObject::connect(&playback, &Playback::changed, action, refresh);
    refresh();
    return action;
}

} // namespace ramify
