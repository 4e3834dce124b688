#include "ui/document/selections.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace ramify {
namespace {

constexpr std::array kinds{&Selection::nodes, &Selection::edges, &Selection::links};

std::vector<int> indices_below(int count) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

int last_node(const Graph& graph, const Selection& selection) {
    if (!selection.nodes.empty()) {
        return selection.nodes.back();
    }
    return selection.edges.empty() ? none : graph.edges[selection.edges.back()].source;
}

} // namespace

Selection everything_in(const Graph& graph) {
    return {indices_below(graph.node_count()), indices_below(graph.edge_count())};
}

Selection united(const Selection& selection, const Selection& items) {
    Selection all = without(selection, items);
    for (const auto kind : kinds) {
        (all.*kind).insert((all.*kind).end(), (items.*kind).begin(), (items.*kind).end());
    }
    return all;
}

Selection without(Selection selection, const Selection& items) {
    for (const auto kind : kinds) {
        std::vector<bool> goes((items.*kind).empty() ? 0 : std::ranges::max(items.*kind) + 1);
        for (const int index : items.*kind) {
            goes[index] = true;
        }
        std::erase_if(selection.*kind, [&](int index) { return index < std::ssize(goes) && goes[index]; });
    }
    return selection;
}

Selection toggled(const Selection& selection, const Selection& item) {
    return holds(selection, item) ? without(selection, item) : united(selection, item);
}

bool holds(const Selection& selection, const Selection& items) {
    return without(items, selection).empty();
}

std::vector<int> nodes_of(const Graph& graph, const Selection& selection) {
    std::vector<int> nodes = selection.nodes;
    for (const int edge : selection.edges) {
        nodes.insert(nodes.end(), {graph.edges[edge].source, graph.edges[edge].target});
    }
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
}

Selection path_between(const Graph& graph, const Selection& from, const Selection& to) {
    const int first = last_node(graph, from);
    const int last = last_node(graph, to);
    if (first == none || last == none) {
        return {};
    }
    return selection_of(with_inner_nodes(graph, shortest_path(graph, first, last)));
}

} // namespace ramify
