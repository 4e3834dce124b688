#include "ui/document/document.h"

#include "ui/text.h"
#include <algorithm>

namespace ramify {

/// Holds whichever side of an edit the document does not.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, Content content, Selection selection)
        : QUndoCommand(text), document_(document), content_(std::move(content)),
          selection_(std::move(selection)) {}

    void redo() override { document_.exchange(content_, selection_); }
    void undo() override { redo(); }

private:
    Document& document_;
    Content content_;
    Selection selection_;
};

Content fresh_content(Graph graph, const QString& name, const Path& file, Setup setup) {
    const Snapshot snapshot = std::make_shared<const Graph>(std::move(graph));
    return {snapshot, std::make_shared<Source>(name, file, snapshot), std::move(setup)};
}

void Document::reset(Content content) {
    // Each step holds a whole graph.
    constexpr std::size_t room = std::size_t{1} << 30U;
    const std::size_t bytes =
        content.graph->nodes.size() * sizeof(Node) + content.graph->edges.size() * sizeof(Edge);
    history_.clear();
    history_.setUndoLimit(static_cast<int>(std::max<std::size_t>(10, room / (bytes + 1024))));
    Selection nothing;
    exchange(content, nothing);
}

void Document::reset(Graph graph, const QString& name, const Path& file, Setup setup) {
    reset(fresh_content(std::move(graph), name, file, std::move(setup)));
}

void Document::edit(const QString& text, Content content, Selection selection) {
    content.replaced_graphs = content_.replaced_graphs;
    content.replaced_setups = content_.replaced_setups;
    const bool other_source = content.source != content_.source;
    if (other_source) {
        content.offered.clear();
        content.rejected.clear();
        if (graph_unsaved() && source().generated.lock() != content_.graph) {
            content.replaced_graphs.push_back({content_.graph, content_.source, content_.setup});
        }
    }
    if ((other_source || content.setup.default_rules != content_.setup.default_rules) && rules_unsaved() &&
        content.setup.rules != rules()) {
        content.replaced_setups.push_back(content_.setup);
    }
    if (content.graph != content_.graph || content.offered != content_.offered) {
        content.offered = still_open(*content.graph, std::move(content.offered));
    }
    history_.push(new Command(*this, text, std::move(content), std::move(selection)));
}

void Document::edit(const QString& text, Graph graph, Selection selection) {
    Content content = content_;
    content.graph = std::make_shared<const Graph>(std::move(graph));
    edit(text, std::move(content), std::move(selection));
}

void Document::edit(const QString& text, RuleSet rules) {
    if (rules != content_.setup.rules) {
        Content content = content_;
        content.setup.rules = std::move(rules);
        edit(text, std::move(content));
    }
}

void Document::select(Selection selection) {
    if (selection != selection_) {
        selection_ = std::move(selection);
        emit changed({.selection = true});
    }
}

void Document::note_written(const Content& content, const Path& file, Written as) {
    Source& source = *content.source;
    if (as == Written::own_file) {
        source.name = qstr(file.filename().string());
        source.file = file;
        source.saved = content.graph;
        source.exported.reset(); // This may have been its file.
    } else if (as == Written::copy) {
        source.exported = content.graph;
    }
    emit changed({});
}

void Document::remember_stored(RuleSet rules) {
    stored_rules_.push_back(std::move(rules));
    emit changed({});
}

bool Document::rules_unsaved(const Setup& setup) const {
    return setup.rules != setup.default_rules && std::ranges::count(stored_rules_, setup.rules) == 0;
}

std::vector<Content> Document::unsaved_work() const {
    std::vector<Content> work;
    for (const Setup& setup : content_.replaced_setups) {
        if (rules_unsaved(setup)) {
            work.push_back({.setup = setup});
        }
    }
    std::ranges::copy_if(content_.replaced_graphs, std::back_inserter(work), &Content::graph_unsaved);
    if (!work.empty() || graph_unsaved() || rules_unsaved()) {
        work.push_back(content_);
    }
    return work;
}

void Document::exchange(Content& content, Selection& selection) {
    const bool other_graph = content.graph != content_.graph;
    const bool other_offers = content.offered != content_.offered;
    const Change change{.graph = other_graph,
                        .source = content.source != content_.source,
                        .setup = content.setup != content_.setup,
                        .selection = other_graph || other_offers,
                        .links = other_offers || content.rejected != content_.rejected};
    std::swap(content, content_);
    if (change.selection) {
        std::swap(selection, selection_);
    }
    if (change.content()) {
        violations_ = check(graph(), rules());
    }
    emit changed(change);
}

} // namespace ramify
