#pragma once

#include <boost/pending/disjoint_sets.hpp>

#include <numeric>
#include <span>
#include <vector>

// Everything here takes any list of edges with `source` and `target` members.
namespace ramify {

/// Which nodes are connected, as edges arrive one at a time.
class DisjointSets {
public:
    explicit DisjointSets(int size) : sets_(size) {}

    int find(int node) { return static_cast<int>(sets_.find_set(static_cast<std::size_t>(node))); }

    /// Returns false when the two were connected already.
    bool join(int a, int b);

private:
    boost::disjoint_sets_with_storage<> sets_;
};

/// The edges at each node, in index order. A self-loop is listed twice, so the count is the degree.
class Incidence {
public:
    template <class Edges>
    Incidence(int node_count, const Edges& edges) : starts_(node_count + 1), edges_(2 * edges.size()) {
        for (const auto& edge : edges) {
            ++starts_[edge.source];
            ++starts_[edge.target];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (int e = static_cast<int>(edges.size()) - 1; e >= 0; --e) {
            edges_[--starts_[edges[e].source]] = e;
            edges_[--starts_[edges[e].target]] = e;
        }
    }

    int degree(int node) const { return starts_[node + 1] - starts_[node]; }
    std::span<const int> at(int node) const { return std::span(edges_).subspan(starts_[node], degree(node)); }

private:
    std::vector<int> starts_;
    std::vector<int> edges_;
};

/// Connected components, numbered in the order of their first nodes. An isolated node is one.
struct Components {
    std::vector<int> of_node;
    std::vector<int> sizes;

    template <class Edges>
    Components(int node_count, const Edges& edges) : of_node(node_count) {
        DisjointSets sets(node_count);
        for (const auto& edge : edges) {
            sets.join(edge.source, edge.target);
        }
        number(sets);
    }

    int count() const { return static_cast<int>(sizes.size()); }

private:
    void number(DisjointSets& sets);
};

} // namespace ramify
