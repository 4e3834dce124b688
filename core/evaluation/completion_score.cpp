#include "core/evaluation/completion_score.h"

#include "core/graph/edits.h"
#include "core/model/random.h"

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

void tally(CompletionScore& score, const Damaged& damaged, const Graph& completed) {
    std::set<std::pair<int, int>> missing;
    for (const Edge& edge : damaged.missing) {
        missing.insert(std::minmax(edge.source, edge.target));
    }
    score.missing += static_cast<int>(damaged.missing.size());
    for (const Edge& edge : std::span(completed.edges).subspan(damaged.graph.edges.size())) {
        ++score.added;
        score.right += static_cast<int>(missing.erase(std::minmax(edge.source, edge.target)));
    }
}

} // namespace ramify
