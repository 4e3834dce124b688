#include "core/graph/cycles.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>
#include <boost/unordered_map.hpp>

namespace ramify {

std::vector<bool> on_cycles(int node_count, const std::vector<std::pair<int, int>>& edges) {
    using Numbered = boost::property<boost::edge_index_t, std::size_t>;
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property, Numbered> graph(
        node_count);
    // Boost's search takes neither self-loops nor parallel edges, which are cycles by themselves.
    std::vector<bool> cyclic(edges.size());
    boost::unordered_map<std::pair<int, int>, std::size_t> first_between;
    for (std::size_t e = 0; e < edges.size(); ++e) {
        const auto [a, b] = edges[e];
        const auto [first, is_new] = first_between.try_emplace(std::minmax(a, b), e);
        if (is_new && a != b) {
            boost::add_edge(a, b, e, graph);
        } else {
            cyclic[e] = true;
            cyclic[first->second] = true;
        }
    }
    std::vector<std::size_t> block(edges.size(), edges.size());
    boost::biconnected_components(
        graph, boost::make_iterator_property_map(block.begin(), boost::get(boost::edge_index, graph)));
    std::vector<int> sizes(edges.size() + 1);
    for (const std::size_t b : block) {
        ++sizes[b];
    }
    for (std::size_t e = 0; e < edges.size(); ++e) {
        cyclic[e] = cyclic[e] || sizes[block[e]] > 1; // A block of one edge is a bridge.
    }
    return cyclic;
}

} // namespace ramify
