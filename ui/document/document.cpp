#include "ui/document/document.h"

#include "core/io/graph_file.h"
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

void Document::reset(Graph graph, const QString& name, const Path& file, Setup setup) {
    const Snapshot snapshot = std::make_shared<const Graph>(std::move(graph));
    Content content{snapshot, std::make_shared<Source>(name, file, snapshot), std::move(setup)};
    Selection nothing;
    history_.clear();
    exchange(content, nothing);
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

void Document::save(const Path& file) {
    save_graph(file, graph());
    *content_.source = {qstr(file.filename().string()), file, content_.graph};
    emit changed({});
}

void Document::export_copy(const Path& file) {
    if (file == source().file) {
        save(file);
        return;
    }
    save_graph(file, graph());
    content_.source->exported = content_.graph;
}

void Document::save_rules_to(const Path& file) {
    save_rules(file, rules());
    remember_stored(rules());
}

std::optional<int> Document::replaced_unsaved_edits() const {
    const Source* later = content_.source.get();
    for (int index = history_.index() - 1; index >= 0; --index) {
        const auto& [graph, source, setup, offered, rejected] =
            static_cast<const Command*>(history_.command(index))->held();
        if (source.get() != later && graph != source->saved.lock() && graph != source->exported.lock() &&
            graph != source->generated.lock()) {
            return index;
        }
        later = source.get();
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
