#pragma once

#include "core/io/files.h"
#include "core/rules/violations.h"
#include "core/sampling/links.h"

#include <QObject>
#include <QUndoStack>

#include <memory>

namespace ramify {

struct MaskSurfaces;

/// Graphs never change in place, so undo steps and running jobs share them without a copy.
using Snapshot = std::shared_ptr<const Graph>;

/// Where a graph came from. Its edited versions share this; a generated graph gets its own, so that Save
/// never puts it over the file that was open before.
struct Source {
    QString name;
    Path file;                                ///< Empty until the graph has one.
    std::weak_ptr<const Graph> saved;         ///< The version that is in `file`.
    std::weak_ptr<const Graph> generated;     ///< The version that a seed would give again.
    std::weak_ptr<const Graph> exported;      ///< The version that was last copied, whole, anywhere else.
    Path volume;                              ///< The mask that the graph was made from.
    std::shared_ptr<const MaskSurfaces> mask; ///< Of that volume.
};

/// A model and the rules that it is run under.
struct Setup {
    std::string model; ///< A preset's name or a path; empty when there is none.
    RuleSet rules;
    RuleSet default_rules; ///< What Reset goes back to.

    bool operator==(const Setup&) const = default;
};

/// Everything that undo restores.
struct Content {
    Snapshot graph = std::make_shared<const Graph>();
    std::shared_ptr<Source> source = std::make_shared<Source>("Untitled", Path(), graph);
    Setup setup;
    std::vector<Link> offered;  ///< Drawn as ghosts until they are accepted or rejected.
    std::vector<Link> rejected; ///< Not to be offered again.

    /// Edited graphs and rules that others took the place of, oldest first. Document keeps these up.
    std::vector<Content> replaced_graphs;
    std::vector<Setup> replaced_setups;

    bool modified() const { return source->saved.lock() != graph; }
    bool graph_unsaved() const { return modified() && source->exported.lock() != graph; }
};

/// A graph with nothing to save.
Content fresh_content(Graph graph, const QString& name, const Path& file, Setup setup);

/// What a file that was written is to its graph.
enum class Written { own_file, copy, lossy_copy };

/// Indices into the document's graph.
struct Selection {
    std::vector<int> nodes;
    std::vector<int> edges;
    std::vector<int> links; ///< Into Content::offered.

    bool empty() const { return nodes.empty() && edges.empty() && links.empty(); }
    bool operator==(const Selection&) const = default;
};

/// What differs from before.
struct Change {
    bool graph = false;
    bool source = false; ///< It is another graph altogether, not an edit of the same one.
    bool setup = false;
    bool selection = false;
    bool links = false; ///< Those offered or those rejected.

    bool content() const { return graph || setup; }
};

/// The graph being edited, with its rules, its violations, its selection and its history.
class Document : public QObject {
    Q_OBJECT

public:
    const Content& content() const { return content_; }
    const Graph& graph() const { return *content_.graph; }
    const RuleSet& rules() const { return content_.setup.rules; }
    const Source& source() const { return *content_.source; }
    const Selection& selection() const { return selection_; }
    const std::vector<Violation>& violations() const { return violations_; }
    QUndoStack& history() { return history_; }

    /// Starts afresh, with no history. That of a large graph will be limited to what fits in memory.
    void reset(Content content);
    void reset(Graph graph, const QString& name, const Path& file, Setup setup);

    /// Each of these is one undo step called `text`. A new graph or new offers start with `selection`.
    /// Offers that the graph has no place for are dropped, and all links go with another source.
    void edit(const QString& text, Content content, Selection selection = {});
    void edit(const QString& text, Graph graph, Selection selection = {});
    void edit(const QString& text, RuleSet rules);

    void select(Selection selection);

    /// Notes that `file` holds the graph of `content`, which may have been edited or replaced since.
    void note_written(const Content& content, const Path& file, Written as);

    /// Notes that a file holds these rules, so that closing would not lose them.
    void remember_stored(RuleSet rules);

    bool modified() const { return content_.modified(); }
    bool graph_unsaved() const { return content_.graph_unsaved(); }
    bool rules_edited() const { return rules() != content_.setup.default_rules; }
    bool rules_unsaved() const { return rules_unsaved(content_.setup); }
    bool rules_unsaved(const Setup& setup) const;

    /// What closing would lose: the rules and the graphs that others replaced, and then the present content.
    /// Empty if that is nothing.
    std::vector<Content> unsaved_work() const;

signals:
    void changed(ramify::Change change);

private:
    class Command;

    /// Trades the content and the selection for these.
    void exchange(Content& content, Selection& selection);

    Content content_;
    Selection selection_;
    std::vector<Violation> violations_;
    std::vector<RuleSet> stored_rules_;
    QUndoStack history_;
};

} // namespace ramify
