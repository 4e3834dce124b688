#include "core/model/diffusion.h"
#include "core/model/random.h"
#include "core/sampling/run.h"

namespace ramify {

Sample add_noise(const Graph& graph, std::uint64_t seed, const Watcher& watcher) {
    constexpr int most_edge_steps = 500;
    constexpr int point_steps = 24;
    Run run(graph, watcher);
    Random random(seed);

    const int edge_steps = std::min(graph.edge_count(), most_edge_steps);
    for (int step = 0; step < edge_steps; ++step) {
        const double kept =
            survival_chance((step + 1.0) / edge_steps) / survival_chance(1.0 * step / edge_steps);
        Removal removal;
        for (int edge = 0; edge < run.graph().edge_count(); ++edge) {
            if (!random.chance(kept)) {
                removal.edges.push_back(edge);
            }
        }
        run.reach(0.5 * step / edge_steps);
        if (!removal.edges.empty()) {
            run.take({Act::edges, std::move(removal), true});
        }
    }

    const Frame frame = Frame::around(graph, graph.space);
    std::vector<Point> points = to_skeleton({.nodes = graph.nodes}, frame, {}).points;
    NoiseLevel level{0};
    for (int step = 1; step <= point_steps; ++step) {
        const NoiseLevel next{NoiseLevel::least *
                              std::pow(NoiseLevel::most / NoiseLevel::least, 1.0F * step / point_steps)};
        const float kept = next.signal / level.signal;
        for (Point& point : points) {
            point = kept * point + std::sqrt(1 - kept * kept) * random.normal3();
        }
        level = next;
        run.reach(0.5 + 0.5 * step / point_steps);
        run.take({Act::points, move_to(points, frame), true});
    }
    return {std::move(run).finish()};
}

} // namespace ramify
