#include "core/evaluation/divergence.h"

#include "core/graph/measures.h"
#include "core/graph/topology.h"
#include "core/model/skeleton.h"

#include <algorithm>

namespace ramify {
namespace {

struct Features {
    std::vector<double> degrees, lengths, angles, edges, components, cycles;

    explicit Features(const std::vector<Graph>& graphs) {
        for (const Graph& graph : graphs) {
            add(graph);
        }
    }

    void add(const Graph& graph) {
        const Measures measures = measure(graph);
        edges.push_back(measures.edges);
        components.push_back(measures.components);
        cycles.push_back(measures.cycles);
        const Vec3 centre = Frame::around(graph, graph.space).centre;
        const Incidence incidence(graph.node_count(), graph.edges);
        double radius = std::numeric_limits<double>::min();
        for (int node = 0; node < graph.node_count(); ++node) {
            const Vec3& here = graph.nodes[node].position;
            radius = std::max(radius, (here - centre).norm());
            degrees.push_back(incidence.degree(node));
            std::vector<Vec3> directions;
            for (const int edge : incidence.at(node)) {
                const Vec3 direction =
                    (graph.nodes[graph.edges[edge].other_end(node)].position - here).normalized();
                for (const Vec3& earlier : directions) {
                    angles.push_back(std::acos(std::clamp(direction.dot(earlier), -1.0, 1.0)));
                }
                directions.push_back(direction);
            }
        }
        for (const Edge& edge : graph.edges) {
            lengths.push_back(graph.length(edge) / radius);
        }
    }
};

} // namespace

double divergence(const std::vector<double>& real, const std::vector<double>& generated, bool integers) {
    if (real.empty()) {
        return 0;
    }
    const double low = std::ranges::min(real);
    const double high = std::ranges::max(real);
    const int bins = integers ? static_cast<int>(high - low) + 1 : 10;
    const double width = integers || high == low ? 1 : (high - low) / bins;
    const auto histogram = [&](const std::vector<double>& values, double extra) {
        std::vector<double> shares(bins + 2, extra);
        for (const double value : values) {
            shares[value < low    ? 0
                   : value > high ? bins + 1
                                  : 1 + std::min(bins - 1, static_cast<int>((value - low) / width))] += 1;
        }
        for (double& share : shares) {
            share /= static_cast<double>(values.size()) + extra * (bins + 2);
        }
        return shares;
    };
    const std::vector<double> p = histogram(real, 0);
    const std::vector<double> q = histogram(generated, 0.5);
    double sum = 0;
    for (std::size_t bin = 0; bin < p.size(); ++bin) {
        sum += p[bin] > 0 ? p[bin] * std::log(p[bin] / q[bin]) : 0;
    }
    return sum;
}

std::vector<std::pair<std::string, double>> divergences(const std::vector<Graph>& real,
                                                        const std::vector<Graph>& generated) {
    const Features p(real);
    const Features q(generated);
    return {{"degree", divergence(p.degrees, q.degrees, true)},
            {"length", divergence(p.lengths, q.lengths, false)},
            {"angle", divergence(p.angles, q.angles, false)},
            {"edges", divergence(p.edges, q.edges, false)},
            {"betti0", divergence(p.components, q.components, true)},
            {"betti1", divergence(p.cycles, q.cycles, true)}};
}

} // namespace ramify
