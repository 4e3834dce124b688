#include "core/evaluation/completion_score.h"

#include "core/graph/edits.h"
#include "core/graph/topology.h"
#include "core/model/candidates.h"
#include "core/training/damage.h"

#include <algorithm>
#include <numeric>

namespace ramify {
namespace {

Damaged without_share(const Graph& whole, double share, Random& random) {
    std::vector<int> edges(whole.edges.size());
    std::iota(edges.begin(), edges.end(), 0);
    std::ranges::shuffle(edges, random.engine);
    edges.resize(std::lround(share * whole.edge_count()));
    Damaged damaged{whole};
    for (const int edge : edges) {
        damaged.missing.push_back(whole.edges[edge]);
    }
    remove_edges(damaged.graph, edges);
    return damaged;
}

/// Whether `edge` is the missing link number `m`.
bool mends(const Edge& edge, const Damaged& damaged, std::size_t m, const Graph& completed) {
    const Edge& missing = damaged.missing[m];
    if (edge.source != missing.source && edge.target != missing.source) {
        return false;
    }
    const int landing = edge.other_end(missing.source);
    if (missing.target != none || landing < damaged.graph.node_count()) {
        return landing == missing.target;
    }
    const auto [a, b] = damaged.hosts[m];
    const double direct = completed.length({a, b});
    return completed.length({a, landing}) + completed.length({landing, b}) < direct * (1 + 1e-6);
}

} // namespace

Damaged with_deletions(const Graph& whole, std::uint64_t seed, std::uint64_t stream) {
    Random random(seed, stream);
    return without_share(whole, 0.3, random);
}

Damaged with_breaks(const Graph& whole, std::uint64_t seed, std::uint64_t stream) {
    Random random(seed, stream);
    Damaged damaged = without_share(whole, 0.1, random);
    Graph& graph = damaged.graph;
    for (Edge& gap : damaged.missing) {
        const Edge branch = gap;
        const double kept = (1 - random.uniform(0.2, 0.6)) / 2;
        for (int* end : {&gap.source, &gap.target}) {
            const Vec3 from = whole.nodes[*end].position;
            const Vec3 span = whole.nodes[branch.other_end(*end)].position - from;
            graph.edges.push_back({*end, graph.node_count(), branch.label, branch.radius});
            *end = graph.node_count();
            graph.nodes.push_back(
                {"break" + std::to_string(*end),
                 from + kept * span + 0.05 * span.norm() * random.normal3().cast<double>()});
        }
    }
    return damaged;
}

Damaged with_lost_roots(const Graph& whole, std::uint64_t seed, std::uint64_t stream) {
    RuleSet names;
    for (const std::string& name : unknown_labels(whole, {})) {
        names.labels.push_back({name});
    }
    const auto to_edge = [&](const Skeleton::Link& link) {
        return Edge{link.source, link.target, link.label == none ? "" : names.labels[link.label].name,
                    link.radius > 0 ? std::optional<double>(link.radius) : std::nullopt};
    };
    Random random(seed, stream);
    Skeleton skeleton = to_skeleton(whole, {}, names.labels_of(whole));
    Damaged damaged{whole};
    for (const LostRoot& root : lose_roots(skeleton, 0.1, random)) {
        damaged.missing.push_back(to_edge(root.link));
        damaged.hosts.push_back(root.host);
        damaged.graph.nodes[root.link.source].position = skeleton.points[root.link.source].cast<double>();
    }
    damaged.graph.edges.clear();
    std::ranges::transform(skeleton.links, std::back_inserter(damaged.graph.edges), to_edge);
    return damaged;
}

Graph join_nearest_fragments(const Damaged& damaged) {
    Graph graph = damaged.graph;
    const Skeleton skeleton =
        to_skeleton(graph, Frame::around(graph, ""), std::vector(graph.edges.size(), none));
    std::vector<Pair> pairs = candidate_pairs(skeleton.points);
    std::ranges::sort(pairs, {}, [&](Pair pair) { return skeleton.length({pair.first, pair.second}); });
    DisjointSets sets(graph.node_count());
    for (const Edge& edge : graph.edges) {
        sets.join(edge.source, edge.target);
    }
    for (const auto& [a, b] : pairs) {
        if (graph.edges.size() < damaged.graph.edges.size() + damaged.missing.size() && sets.join(a, b)) {
            graph.edges.push_back({.source = a, .target = b, .confidence = 1});
        }
    }
    return graph;
}

void CompletionScore::add(const Damaged& damaged, const Graph& completed) {
    const std::string no_edge = "\n"; // No label is this, as labels are trimmed.
    const long nodes = damaged.graph.node_count();
    std::vector<bool> found(damaged.missing.size());
    long wrong = 0;
    for (const Edge& edge : std::span(completed.edges).subspan(damaged.graph.edges.size())) {
        if (!edge.confidence) {
            continue;
        }
        std::size_t m = 0;
        while (m < found.size() && (found[m] || !mends(edge, damaged, m, completed))) {
            ++m;
        }
        const bool right = m < found.size();
        if (right) {
            found[m] = true;
        }
        ++added_;
        right_ += right ? 1 : 0;
        wrong += right ? 0 : 1;
        overconfidence_.at(std::min(9, static_cast<int>(10 * *edge.confidence))) +=
            *edge.confidence - (right ? 1 : 0);
        pairs_.add(right ? damaged.missing[m].label : no_edge, edge.label);
    }
    for (std::size_t m = 0; m < found.size(); ++m) {
        if (!found[m]) {
            pairs_.add(damaged.missing[m].label, no_edge);
        }
    }
    pairs_.add(no_edge, no_edge,
               nodes * (nodes - 1) / 2 - damaged.graph.edge_count() - std::ssize(found) - wrong);
    missing_ += static_cast<int>(found.size());
    split_edges_ += completed.node_count() - damaged.graph.node_count();
}

double CompletionScore::calibration_error() const {
    double sum = 0;
    for (const double excess : overconfidence_) {
        sum += std::abs(excess);
    }
    return added_ == 0 ? 0 : sum / added_;
}

} // namespace ramify
