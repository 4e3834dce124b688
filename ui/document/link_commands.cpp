#include "ui/document/link_commands.h"

#include "core/graph/edits.h"
#include "core/rules/projector.h"
#include "ui/document/wording.h"
#include "ui/text.h"

#include <algorithm>

namespace ramify {
namespace {

/// Takes the links out of `offered` and returns them, in the order in which they were found.
std::vector<Link> take(std::vector<Link>& offered, std::vector<int> indices) {
    std::ranges::sort(indices);
    std::vector<Link> taken;
    std::vector<Link> left;
    for (int index = 0; index < std::ssize(offered); ++index) {
        (std::ranges::binary_search(indices, index) ? taken : left).push_back(std::move(offered[index]));
    }
    offered = std::move(left);
    return taken;
}

/// Why the projector turns the link down; if it does not, it has the link from now on.
std::optional<QString> objection(Projector& projector, const Graph& graph, const RuleSet& rules,
                                 const Edge& link) {
    const int label = rules.find(link.label);
    const auto conflict =
        projector.propose(link.source, link.target, 0, [&] { return label; }).back().conflict;
    if (!conflict) {
        return std::nullopt;
    }
    const QString name = qstr(describe(graph, link));
    if (conflict->rule == Rule::omega) {
        return "Omega forbids " + name + " to meet an edge that is there.";
    }
    return name +
           (conflict->rule == Rule::cycle ? " would close a cycle." : " would give a node too many edges.");
}

/// Whether the link splits an edge whose label may not meet itself.
bool splits_unlawfully(const Graph& graph, const RuleSet& rules, const Edge& link, int old_nodes) {
    const auto forbidden_halves = [&](const Edge& edge) {
        const bool half = (edge.target == link.target && link.target >= old_nodes) ||
                          (edge.target == link.source && link.source >= old_nodes);
        return half && rules.omega.forbids(rules.find(edge.label), rules.find(edge.label));
    };
    return std::max(link.source, link.target) >= old_nodes &&
           std::ranges::any_of(graph.edges, forbidden_halves);
}

} // namespace

std::vector<int> links_from(const Document& document, int least_percent) {
    std::vector<int> indices;
    const std::vector<Link>& offered = document.content().offered;
    for (int index = 0; index < std::ssize(offered); ++index) {
        if (percent(offered[index].confidence) >= least_percent) {
            indices.push_back(index);
        }
    }
    return indices;
}

Acceptance accept_links(Document& document, const std::vector<int>& indices) {
    Content content = document.content();
    std::vector<Link> links = take(content.offered, indices);
    std::ranges::stable_sort(links, std::greater{}, &Link::confidence); // Of two rivals, the surer gets in.
    Graph trial = document.graph();
    const std::vector<int> added = add_links(trial, links);
    std::vector<Edge> edges;
    edges.reserve(added.size());
    for (const int edge : added) {
        edges.push_back(trial.edges[edge]);
    }
    remove_edges(trial, added); // The splits stay, for the projector to see where the links land.

    Acceptance acceptance;
    std::vector<Link> lawful;
    Projector projector(trial, document.rules());
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const std::optional<QString> refusal =
            splits_unlawfully(trial, document.rules(), edges[i], document.graph().node_count())
                ? describe(links[i]) + " would split an edge whose label may not meet itself."
                : objection(projector, trial, document.rules(), edges[i]);
        if (refusal) {
            acceptance.refusals << *refusal;
        }
        (refusal ? content.offered : lawful).push_back(links[i]);
    }
    if (!lawful.empty()) {
        Graph graph = document.graph();
        acceptance.accepted = static_cast<int>(add_links(graph, lawful).size());
        content.graph = std::make_shared<const Graph>(std::move(graph));
        document.edit("Accept " + counted(acceptance.accepted, "link"), std::move(content));
    }
    return acceptance;
}

void reject_links(Document& document, const std::vector<int>& indices) {
    if (!indices.empty()) {
        Content content = document.content();
        std::ranges::move(take(content.offered, indices), std::back_inserter(content.rejected));
        document.edit("Reject " + counted(std::ssize(indices), "link"), std::move(content));
    }
}

void dismiss_links(Document& document) {
    if (Content content = document.content(); !content.offered.empty()) {
        content.offered.clear();
        document.edit("Dismiss the offered links", std::move(content));
    }
}

void forget_rejections(Document& document) {
    if (Content content = document.content(); !content.rejected.empty()) {
        content.rejected.clear();
        document.edit("Forget the rejected links", std::move(content));
    }
}

} // namespace ramify
