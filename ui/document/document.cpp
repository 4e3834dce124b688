#include "ui/document/document.h"

#include "core/io/rule_file.h"
#include "ui/text.h"

namespace ramify {

/// Holds whichever side of an edit the document does not.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, Content content, Selection selection)
        : QUndoCommand(text), document_(document), content_(std::move(content)),
          selection_(std::move(selection)) {}

    const Content& held() const { return content_; }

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
    if (content.source != content_.source) {
        content.offered.clear();
        content.rejected.clear();
    }
    content.offered = still_open(*content.graph, std::move(content.offered));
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

void Document::save_rules_to(const Path& file) {
    save_rules(file, rules());
    remember_stored(rules());
}

void Document::remember_stored(RuleSet rules) {
    stored_rules_ = std::move(rules);
    emit changed({});
}

std::optional<int> Document::replaced_unsaved_edits() const {
    return replaced_before(history_.index());
}

std::vector<Content> Document::unsaved_work() const {
    std::vector<Content> work;
    for (std::optional<int> index = replaced_unsaved_edits(); index; index = replaced_before(*index)) {
        work.insert(work.begin(), held_at(*index));
    }
    if (!work.empty() || graph_unsaved() || rules_unsaved()) {
        work.push_back(content_);
    }
    return work;
}

const Content& Document::held_at(int index) const {
    return index == history_.index() ? content_
                                     : static_cast<const Command*>(history_.command(index))->held();
}

std::optional<int> Document::replaced_before(int index) const {
    while (--index >= 0) {
        const Snapshot& graph = held_at(index).graph;
        const std::shared_ptr<Source>& source = held_at(index).source;
        if (source != held_at(index + 1).source && graph != source->saved.lock() &&
            graph != source->exported.lock() && graph != source->generated.lock()) {
            return index;
        }
    }
    return std::nullopt;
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
