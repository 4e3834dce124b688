#include "core/evaluation/realism.h"

#include "core/graph/measures.h"
#include "core/graph/median.h"
#include "core/graph/parallel.h"
#include "core/graph/topology.h"
#include "core/model/skeleton.h"
#include "core/rules/violations.h"

#include <Eigen/Geometry>

namespace ramify {
namespace {

using Cloud = Eigen::Matrix<float, Eigen::Dynamic, 3>;

bool plausible_arteries(const Graph& graph, RuleSet rules) {
    const std::vector<int> labels = rules.labels_of(graph);
    rules.structure.one_piece_per_label = true;
    const auto present = [&](const char* name) { return std::ranges::count(labels, rules.find(name)) > 0; };
    return std::ranges::all_of(
               std::array{"BA", "L-ICA", "R-ICA", "L-MCA", "R-MCA", "L-ACA", "R-ACA", "L-PCA", "R-PCA"},
               present) &&
           std::ranges::count(check(graph, rules), Rule::one_piece, &Violation::rule) == 0;
}

bool plausible_airway(const Graph& graph, const RuleSet& rules) {
    const Incidence incidence(graph.node_count(), graph.edges);
    const std::vector<int> labels = rules.labels_of(graph);
    const int trunk = rules.find("trunk");
    std::vector<int> trunk_ends;
    for (int node = 0; node < graph.node_count(); ++node) {
        if (incidence.degree(node) == 1 && labels[incidence.at(node)[0]] == trunk) {
            trunk_ends.push_back(node);
        }
    }
    const auto highest =
        std::ranges::max_element(graph.nodes, {}, [](const Node& node) { return node.position.z(); });
    if (trunk_ends.size() != 1 || trunk_ends[0] != highest - graph.nodes.begin()) {
        return false;
    }
    int edge = incidence.at(trunk_ends[0])[0];
    int fork = graph.edges[edge].other_end(trunk_ends[0]);
    while (incidence.degree(fork) == 2) {
        edge = incidence.at(fork)[incidence.at(fork)[0] == edge ? 1 : 0];
        fork = graph.edges[edge].other_end(fork);
    }
    std::vector<Edge> others = graph.edges;
    std::erase_if(others, [&](const Edge& other) { return other.source == fork || other.target == fork; });
    const Components sides(graph.node_count(), others);
    return incidence.degree(fork) == 3 && std::ranges::all_of(incidence.at(fork), [&](int side) {
               return side == edge ||
                      5 * sides.sizes[sides.of_node[graph.edges[side].other_end(fork)]] >= graph.node_count();
           });
}

Cloud cloud_of(const Graph& graph) {
    const Frame frame = Frame::around(graph, "LPS");
    Cloud cloud(graph.node_count(), 3);
    for (int node = 0; node < graph.node_count(); ++node) {
        cloud.row(node) = frame.to_model(graph.nodes[node].position);
    }
    return cloud;
}

/// Returns the mean distance to the nearest point of `to`, and adds up the products of the pairs.
float match(const Cloud& from, const Cloud& to, Eigen::Matrix3f& covariance) {
    Eigen::ArrayXf squares(to.rows());
    float sum = 0;
    for (const auto& point : from.rowwise()) {
        squares = (to.col(0).array() - point[0]).square() + (to.col(1).array() - point[1]).square() +
                  (to.col(2).array() - point[2]).square();
        const float least = squares.minCoeff();
        covariance += point.transpose() * to.row(std::ranges::find(squares, least) - squares.begin());
        sum += std::sqrt(least);
    }
    return sum / static_cast<float>(from.rows());
}

/// Iterative closest points.
float chamfer(Cloud a, const Cloud& b) {
    float least = std::numeric_limits<float>::max();
    for (int iteration = 0; iteration < 4; ++iteration) {
        Eigen::Matrix3f forward = Eigen::Matrix3f::Zero();
        Eigen::Matrix3f backward = Eigen::Matrix3f::Zero();
        least = std::min(least, match(a, b, forward) + match(b, a, backward));
        const Eigen::JacobiSVD<Eigen::Matrix3f> svd(forward + backward.transpose(),
                                                    Eigen::ComputeFullU | Eigen::ComputeFullV);
        a *= svd.matrixU() * svd.matrixV().transpose();
    }
    return least / 2;
}

} // namespace

std::optional<bool> is_plausible(const Graph& graph, const RuleSet& rules) {
    if (rules.find("BA") != none) {
        return plausible_arteries(graph, rules);
    }
    return rules.find("trunk") != none ? std::optional(plausible_airway(graph, rules)) : std::nullopt;
}

double shape_distance(const Graph& a, const Graph& b) {
    const Cloud first = cloud_of(a);
    const Cloud second = cloud_of(b);
    return std::min(chamfer(first, second), chamfer(first * Point(-1, 1, 1).asDiagonal(), second));
}

std::optional<double> novelty(const std::vector<Graph>& samples, const std::vector<Graph>& training,
                              const std::vector<std::string>& people, int threads) {
    if (std::ranges::count(people, people.at(0)) == std::ssize(people)) {
        return std::nullopt;
    }
    const auto median_to_nearest = [&](const std::vector<Graph>& graphs, bool other_people) {
        std::vector<double> nearest(std::min<std::size_t>(100, graphs.size()),
                                    std::numeric_limits<double>::max());
        for_each_index(static_cast<int>(nearest.size()), threads, [&](int i) {
            const std::size_t g = i * graphs.size() / nearest.size();
            for (std::size_t t = 0; t < training.size(); ++t) {
                if (!other_people || people[t] != people[g]) {
                    nearest[i] = std::min(nearest[i], shape_distance(graphs[g], training[t]));
                }
            }
        });
        return median(nearest);
    };
    return median_to_nearest(samples, false) / median_to_nearest(training, true);
}

double median_diagonal(const std::vector<Graph>& graphs) {
    std::vector<double> diagonals;
    for (const Graph& graph : graphs) {
        const std::optional<Bounds> bounds = measure(graph).bounds;
        diagonals.push_back(bounds ? (bounds->max - bounds->min).norm() : 0);
    }
    return median(diagonals);
}

} // namespace ramify
