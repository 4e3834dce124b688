#include "ui/jobs/mending.h"

#include "core/sampling/repair.h"
#include "ui/document/document.h"
#include "ui/jobs/recording.h"
#include "ui/text.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace ramify {
namespace {

/// How many seeds are tried for a completion that differs from the one on offer.
constexpr int most_draws = 6;

bool same_links(const std::vector<Link>& a, const std::vector<Link>& b) {
    return std::ranges::is_permutation(a, b, same_ends);
}

/// With `keep_others`, the links that are on offer stay beside these.
Report offer(Document& document, const std::vector<Link>& links, bool keep_others, QStringList warnings) {
    Content content = document.content();
    std::erase_if(content.offered, [&](const Link& old) {
        return !keep_others || std::ranges::any_of(links, std::bind_front(same_ends, std::cref(old)));
    });
    content.offered.insert(content.offered.begin(), links.begin(), links.end());
    const auto rejected = std::ssize(content.rejected);
    if (content.offered != document.content().offered) {
        document.edit("Complete", std::move(content));
    }
    if (links.empty()) {
        return {
            "No links to offer: the model finds none missing that the rules allow" +
                (rejected == 0 ? "." : ", besides the " + counted(rejected, "link") + " that you rejected."),
            std::move(warnings)};
    }
    if (links.size() == 1) {
        document.select({.links = {0}});
    }
    const bool more = document.content().offered.size() > links.size();
    return {"The model offers " + counted(std::ssize(links), "link") + (more ? ", beside the others." : "."),
            std::move(warnings)};
}

/// One undo step, unless the graph is the same. Links that were offered for the old graph go.
Jobs::Outcome editing(Document& document, const QString& text, const Graph& before, Graph graph,
                      Report report) {
    const Snapshot changed = graph == before ? nullptr : std::make_shared<const Graph>(std::move(graph));
    return [&document, text, changed, report = std::move(report)] {
        if (changed) {
            Content content = document.content();
            content.graph = changed;
            content.offered.clear();
            document.edit(text, std::move(content));
        }
        return report;
    };
}

Jobs::Outcome selecting(Document& document, Selection selection, Jobs::Outcome edit) {
    return [&document, selection = std::move(selection), edit = std::move(edit)] {
        Report report = edit();
        document.select(selection);
        return report;
    };
}

/// The edges with a confidence that were not there before.
std::vector<int> new_links(const Graph& before, const Graph& after) {
    const auto ends = [](const Graph& graph, const Edge& edge) {
        return std::pair{graph.nodes[edge.source].id, graph.nodes[edge.target].id};
    };
    std::set<std::pair<std::string, std::string>> old;
    for (const Edge& edge : before.edges) {
        if (edge.confidence) {
            old.insert(ends(before, edge));
        }
    }
    std::vector<int> links;
    for (int edge = 0; edge < after.edge_count(); ++edge) {
        if (after.edges[edge].confidence && !old.contains(ends(after, after.edges[edge]))) {
            links.push_back(edge);
        }
    }
    return links;
}

qsizetype unlabelled_edges(const Graph& graph) {
    return std::ranges::count_if(graph.edges, &std::string::empty, &Edge::label);
}

} // namespace

void start_completion(Jobs& jobs, CompleteOptions options) {
    Document& document = jobs.document();
    options.rejected = document.content().rejected;
    jobs.sample("Completing", [&document, options, graph = document.content().graph,
                               offered = document.content().offered](
                                  const Denoiser& denoiser, const RuleSet& rules, const Watcher& watcher) {
        // Only the draw that is kept goes on the timeline.
        const Watcher live = options.draw ? Watcher{watcher.stop} : watcher;
        Trajectory run;
        std::vector<Link> links;
        QStringList warnings;
        bool again = true;
        for (CompleteOptions own = options; again && own.seed - options.seed < most_draws; ++own.seed) {
            warnings = to_list(complete(denoiser, rules, *graph, own, recording_into(run, live)).warnings);
            links = still_open(*graph, links_of(run));
            again = options.draw && same_links(links, offered);
        }
        if (options.draw) {
            retell(run, watcher);
        }
        return [&document, links, warnings, again, partial = !options.only.empty()] {
            return again && !links.empty() ? Report{"No other completion: " + counted(most_draws, "draw") +
                                                        " all gave the same links.",
                                                    warnings}
                                           : offer(document, links, partial, warnings);
        };
    });
}

void start_joining(Jobs& jobs, const Violation& fragment, CompleteOptions options) {
    Document& document = jobs.document();
    options.rejected = document.content().rejected;
    jobs.sample("Joining", [&document, options, fragment, graph = document.content().graph](
                               const Denoiser& denoiser, const RuleSet& rules, const Watcher& watcher) {
        Trajectory run;
        const Sample joined =
            join(denoiser, rules, *graph, {{fragment}}, options, recording_into(run, watcher));
        return [&document, links = still_open(*graph, links_of(run)), warnings = to_list(joined.warnings)] {
            return offer(document, links, true, warnings);
        };
    });
}

void start_repair(Jobs& jobs, CompleteOptions options) {
    Document& document = jobs.document();
    options.rejected = document.content().rejected;
    jobs.sample("Repairing", [&document, options, graph = document.content().graph](
                                 const Denoiser& denoiser, const RuleSet& rules, const Watcher& watcher) {
        Repair done = repair(denoiser, rules, *graph, options, {watcher.stop});
        Report report{"Repair found nothing to change.", to_list(done.warnings)};
        const Selection added{.edges = new_links(*graph, done.graph)};
        if (done.graph != *graph) {
            report.summary = "Repair " + qstr(describe(done)) + ".";
            report.next_step = QString(added.empty() ? "" : "The new links are outlined. ") +
                               "Export writes the result, and Undo takes it back.";
        }
        return selecting(document, added, editing(document, "Repair", *graph, std::move(done.graph), report));
    });
}

void start_labelling(Jobs& jobs) {
    Document& document = jobs.document();
    jobs.sample("Labelling", [&document, graph = document.content().graph](
                                 const Denoiser& denoiser, const RuleSet& rules, const Watcher& watcher) {
        Sample done = label(denoiser, rules, *graph, {watcher.stop});
        const qsizetype open = unlabelled_edges(*graph);
        const QString summary =
            open == 0 ? "Every edge has a label already. Label fills in only those that have none."
                      : "Labelled " + counted(open - unlabelled_edges(done.graph), "edge") + ".";
        return editing(document, "Label", *graph, std::move(done.graph), {summary, to_list(done.warnings)});
    });
}

void start_regeneration(Jobs& jobs, std::uint64_t seed) {
    Document& document = jobs.document();
    jobs.sample("Regenerating", [&document, seed, graph = document.content().graph,
                                 edges = document.selection().edges](
                                    const Denoiser& denoiser, const RuleSet& rules, const Watcher& watcher) {
        Trajectory run;
        Sample done = regenerate(denoiser, rules, *graph, edges, seed, recording_into(run, watcher));
        Selection drawn{.edges = std::vector<int>(links_of(run).size())};
        std::iota(drawn.edges.begin(), drawn.edges.end(), done.graph.edge_count() - std::ssize(drawn.edges));
        const Report report{"Drew " + counted(std::ssize(drawn.edges), "edge") + " anew from seed " +
                                QString::number(seed) + ".",
                            to_list(done.warnings)};
        return selecting(document, drawn,
                         editing(document, "Regenerate", *graph, std::move(done.graph), report));
    });
}

} // namespace ramify
