#include "core/evaluation/divergence.h"

#include "core/graph/measures.h"
#include "core/graph/topology.h"
#include "core/model/skeleton.h"

#include <algorithm>
#include <numbers>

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
                    angles.push_back(180 / std::numbers::pi *
                                     std::acos(std::clamp(direction.dot(earlier), -1.0, 1.0)));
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

Comparison::Comparison(std::string quantity, const std::vector<double>& real_values,
                       const std::vector<double>& generated_values, bool integers)
    : name(std::move(quantity)), low(real_values.empty() ? 0 : std::ranges::min(real_values)),
      high(real_values.empty() ? 0 : std::ranges::max(real_values)) {
    const int bins = integers ? static_cast<int>(high - low) + 1 : 10;
    const double width = integers || high == low ? 1 : (high - low) / bins;
    const auto histogram = [&](const std::vector<double>& values, double extra) {
        std::vector<double> shares(bins + 2, extra);
        for (const double value : values) {
            const int inside = 1 + std::min(bins - 1, static_cast<int>((value - low) / width));
            shares[value < low ? 0 : value > high ? bins + 1 : inside] += 1;
        }
        for (double& share : shares) {
            share /= std::max(1.0, static_cast<double>(values.size()) + extra * (bins + 2));
        }
        return shares;
    };
    real = histogram(real_values, 0);
    generated = histogram(generated_values, 0.5);
}

double Comparison::divergence() const {
    double sum = 0;
    for (std::size_t bin = 0; bin < real.size(); ++bin) {
        sum += real[bin] > 0 ? real[bin] * std::log(real[bin] / generated[bin]) : 0;
    }
    return sum;
}

std::vector<Comparison> compare(const std::vector<Graph>& real, const std::vector<Graph>& generated) {
    const Features p(real);
    const Features q(generated);
    return {{"degree", p.degrees, q.degrees, true},       {"length", p.lengths, q.lengths, false},
            {"angle", p.angles, q.angles, false},         {"edges", p.edges, q.edges, false},
            {"betti0", p.components, q.components, true}, {"betti1", p.cycles, q.cycles, true}};
}

} // namespace ramify
