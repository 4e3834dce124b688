#include "core/graph/junction_view.h"

#include "core/graph/median.h"
#include "core/graph/topology.h"

#include <nanoflann.hpp>

#include <algorithm>
#include <utility>

namespace ramify {
namespace {

// Deleting edges from a graph of junctions turns at most half of its nodes into pass-through nodes, and
// only short runs of them. More than this comes from sampling along the branches.
constexpr double dense_share = 0.6;
constexpr int dense_run = 10;

// In multiples of the sampling step: an edge this long is a whole branch, and a loose end this close to a
// chain may have been cut from it.
constexpr double branch_steps = 8;
constexpr double cut_steps = 2;

class Contraction {
public:
    explicit Contraction(const Graph& graph)
        : graph_(graph), incidence_(graph.node_count(), graph.edges), sample_(graph.nodes.size()) {
        mark_dense_runs();
        if (const double step = sampling_step(); step > 0) {
            keep_ends_of_whole_branches(step);
            keep_cut_points(step);
        }
    }

    JunctionView view() {
        JunctionView view{.graph = {.unit = graph_.unit, .space = graph_.space}};
        std::vector<bool> walked(graph_.edges.size());
        // The second pass finds rings of samples, which have no node to start from until one is kept.
        for (const bool rings : {false, true}) {
            for (int node = 0; node < graph_.node_count(); ++node) {
                if (rings && sample_[node] && !walked[incidence_.at(node)[0]]) {
                    sample_[node] = false;
                }
                for (const int edge : incidence_.at(node)) {
                    if (!sample_[node] && !walked[edge]) {
                        view.graph.edges.push_back(
                            walk(node, edge, walked, view.original_edges.emplace_back()));
                    }
                }
            }
        }
        std::vector<int> view_node(graph_.nodes.size(), none);
        for (int node = 0; node < graph_.node_count(); ++node) {
            if (!sample_[node]) {
                view_node[node] = view.graph.node_count();
                view.graph.nodes.push_back({graph_.nodes[node].id, graph_.nodes[node].position});
                view.original_node.push_back(node);
            }
        }
        for (Edge& edge : view.graph.edges) {
            edge.source = view_node[edge.source];
            edge.target = view_node[edge.target];
        }
        return view;
    }

private:
    bool passes_through(int node) const {
        const auto edges = incidence_.at(node);
        return edges.size() == 2 && edges[0] != edges[1] &&
               graph_.edges[edges[0]].label == graph_.edges[edges[1]].label;
    }

    void mark_dense_runs() {
        int passing = 0;
        int linked = 0;
        for (int node = 0; node < graph_.node_count(); ++node) {
            sample_[node] = passes_through(node);
            passing += sample_[node] ? 1 : 0;
            linked += incidence_.degree(node) > 0 ? 1 : 0;
        }
        if (passing >= dense_run && passing > dense_share * linked) {
            return;
        }
        const Components runs = chains();
        for (int node = 0; node < graph_.node_count(); ++node) {
            sample_[node] = runs.sizes[runs.of_node[node]] >= dense_run;
        }
    }

    /// Groups the samples that follow one another; every other node is alone.
    Components chains() const {
        struct Ends {
            int source;
            int target;
        };
        std::vector<Ends> inner;
        for (const Edge& edge : graph_.edges) {
            if (sample_[edge.source] && sample_[edge.target]) {
                inner.push_back({edge.source, edge.target});
            }
        }
        return {graph_.node_count(), inner};
    }

    double sampling_step() const {
        std::vector<double> lengths;
        for (const Edge& edge : graph_.edges) {
            if (sample_[edge.source] || sample_[edge.target]) {
                lengths.push_back(graph_.length(edge));
            }
        }
        return median(std::move(lengths));
    }

    void keep_ends_of_whole_branches(double step) {
        for (const Edge& edge : graph_.edges) {
            if (graph_.length(edge) > branch_steps * step) {
                sample_[edge.source] = false;
                sample_[edge.target] = false;
            }
        }
    }

    /// Keeps the sample next to a loose end of another component, unless a node that stays is nearer.
    void keep_cut_points(double step) {
        const Components components(graph_.node_count(), graph_.edges);
        if (components.count() == 1) {
            return;
        }
        using Cloud = Eigen::Matrix<double, Eigen::Dynamic, 3, Eigen::RowMajor>;
        Cloud cloud(graph_.node_count(), 3);
        for (int node = 0; node < graph_.node_count(); ++node) {
            cloud.row(node) = graph_.nodes[node].position;
        }
        const nanoflann::KDTreeEigenMatrixAdaptor<Cloud, 3> tree(3, cloud);
        std::vector<nanoflann::ResultItem<Eigen::Index, double>> near;
        for (int end = 0; end < graph_.node_count(); ++end) {
            if (incidence_.degree(end) != 1) {
                continue;
            }
            tree.index_->radiusSearch(cloud.row(end).data(), std::pow(cut_steps * step, 2), near);
            const auto other = std::ranges::find_if(near, [&](const auto& found) {
                return components.of_node[found.first] != components.of_node[end];
            });
            if (other != near.end()) {
                sample_[other->first] = false;
            }
        }
    }

    /// The chord of the chain that leaves `start` along `edge`, with its length-weighted mean radius.
    Edge walk(int start, int edge, std::vector<bool>& walked, std::vector<int>& chain) const {
        Edge chord{.source = start, .target = start, .label = graph_.edges[edge].label};
        double radius_sum = 0;
        double weight_sum = 0;
        while (true) {
            const Edge& piece = graph_.edges[edge];
            walked[edge] = true;
            chain.push_back(edge);
            if (piece.radius) {
                const double weight = std::max(graph_.length(piece), 1e-12);
                radius_sum += weight * *piece.radius;
                weight_sum += weight;
            }
            chord.target = piece.other_end(chord.target);
            if (!sample_[chord.target]) {
                break;
            }
            const auto next = incidence_.at(chord.target);
            edge = next[0] == edge ? next[1] : next[0];
        }
        if (weight_sum > 0) {
            chord.radius = radius_sum / weight_sum;
        }
        return chord;
    }

    const Graph& graph_;
    Incidence incidence_;
    std::vector<bool> sample_; ///< Nodes that only trace the course of a branch.
};

} // namespace

std::vector<int> JunctionView::branch_of_each(int edge_count) const {
    std::vector<int> branches(edge_count);
    for (int branch = 0; branch < graph.edge_count(); ++branch) {
        for (const int edge : original_edges[branch]) {
            branches[edge] = branch;
        }
    }
    return branches;
}

JunctionView junction_view(const Graph& graph) {
    return Contraction(graph).view();
}

Graph simplified(const Graph& graph) {
    JunctionView view = junction_view(graph);
    Graph& simple = view.graph;
    simple.keys = graph.keys;
    simple.attributes = graph.attributes;
    for (int node = 0; node < simple.node_count(); ++node) {
        simple.nodes[node] = graph.nodes[view.original_node[node]];
    }
    for (int e = 0; e < simple.edge_count(); ++e) {
        if (view.original_edges[e].size() == 1) {
            const Edge chord = std::exchange(simple.edges[e], graph.edges[view.original_edges[e][0]]);
            const bool same_way = view.original_node[chord.source] == simple.edges[e].source;
            simple.edges[e].source = same_way ? chord.source : chord.target;
            simple.edges[e].target = same_way ? chord.target : chord.source;
        }
    }
    return std::move(simple);
}

} // namespace ramify
