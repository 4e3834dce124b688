#include "core/graph/branch_measures.h"

#include "core/graph/reach.h"
#include "core/graph/topology.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <numbers>

namespace ramify {
namespace {

struct Branch {
    int source = none;
    int target = none;
    BranchMeasures measures;
};

std::vector<Branch> branches_of(const Graph& graph) {
    std::vector<Branch> branches;
    for (const auto& [nodes, edges] : chains_of(graph, true)) {
        BranchMeasures measures{.label = graph.edges[edges[0]].label};
        double sized_length = 0;
        for (const int index : edges) {
            const Edge& edge = graph.edges[index];
            const double length = graph.length(edge);
            ++measures.edges;
            measures.length += length;
            if (edge.radius) {
                sized_length += length;
                measures.radius = std::lerp(measures.radius.value_or(0), *edge.radius,
                                            sized_length > 0 ? length / sized_length : 1);
            }
        }
        measures.chord = (graph.nodes[nodes.front()].position - graph.nodes[nodes.back()].position).norm();
        branches.push_back({nodes.front(), nodes.back(), std::move(measures)});
    }
    return branches;
}

/// Lists the chains breadth first from the root of each piece.
class Descent {
public:
    explicit Descent(const Graph& graph)
        : graph_(graph), edges_(graph.node_count(), graph.edges), chains_(branches_of(graph)),
          chains_at_(graph.node_count(), chains_), listed_(chains_.size()), opened_(graph.nodes.size()) {}

    std::vector<BranchMeasures> run() && {
        std::vector<int> roots(chains_.size());
        std::iota(roots.begin(), roots.end(), 0);
        std::ranges::stable_sort(roots, std::greater{}, [&](int chain) {
            return std::pair(chains_[chain].measures.radius, chains_[chain].measures.length);
        });
        for (const int root : roots) {
            if (!listed_[root]) {
                descend_from(root);
                ++piece_;
            }
        }
        return std::move(branches_);
    }

private:
    void descend_from(int root) {
        const int first = static_cast<int>(branches_.size());
        const Branch& chain = chains_[root];
        list(root, edges_.degree(chain.target) == 1 ? chain.target : chain.source, none);
        open(branches_[first].from, first);
        for (int next = first; next < std::ssize(branches_); ++next) {
            open(branches_[next].to, next);
        }
    }

    void open(int node, int parent) {
        if (!opened_[node]) {
            opened_[node] = true;
            for (const int chain : chains_at_.at(node)) {
                if (!listed_[chain]) {
                    list(chain, node, parent);
                }
            }
        }
    }

    void list(int chain, int from, int parent) {
        listed_[chain] = true;
        BranchMeasures branch = std::move(chains_[chain].measures);
        branch.from = from;
        branch.to = from == chains_[chain].source ? chains_[chain].target : chains_[chain].source;
        branch.terminal = edges_.degree(branch.to) == 1;
        branch.piece = piece_;
        branch.parent = parent;
        if (parent != none) {
            const BranchMeasures& above = branches_[parent];
            branch.generation = above.generation + (edges_.degree(from) > 2 ? 1 : 0);
            if (above.chord > 0 && branch.chord > 0) {
                const Vec3& fork = graph_.nodes[from].position;
                const Vec3 in = fork - graph_.nodes[above.to == from ? above.from : above.to].position;
                const Vec3 out = graph_.nodes[branch.to].position - fork;
                branch.angle = std::atan2(in.cross(out).norm(), in.dot(out)) * 180 / std::numbers::pi;
            }
        }
        branches_.push_back(std::move(branch));
    }

    const Graph& graph_;
    Incidence edges_;
    std::vector<Branch> chains_;
    Incidence chains_at_;
    std::vector<bool> listed_;
    std::vector<bool> opened_;
    std::vector<BranchMeasures> branches_;
    int piece_ = 0;
};

} // namespace

std::vector<BranchMeasures> measure_branches(const Graph& graph) {
    std::vector<BranchMeasures> branches = Descent(graph).run();
    std::vector<int> highest_child(branches.size());
    for (auto index = std::ssize(branches) - 1; index >= 0; --index) {
        if (const BranchMeasures& child = branches[index]; child.parent != none) {
            int& highest = highest_child[child.parent];
            int& order = branches[child.parent].strahler;
            order = std::max(order, child.strahler + (child.strahler == highest ? 1 : 0));
            highest = std::max(highest, child.strahler);
        }
    }
    return branches;
}

} // namespace ramify
