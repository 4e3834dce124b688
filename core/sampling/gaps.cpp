#include "core/sampling/gaps.h"

#include "core/graph/median.h"

#include <nanoflann.hpp>

#include <algorithm>
#include <map>

namespace ramify {
namespace {

// A branch's direction is taken over this many of its radii, plus this many steps.
constexpr double heading_radii = 2;
constexpr double heading_steps = 5;
constexpr int flow_steps = 12;

// A fork that lost its stem is a sharp bend in the thick part of its fragment.
constexpr double least_bend = 0.2;
constexpr double thick_share = 0.7;

constexpr double search_widths = 5;
constexpr double slender = 20; // In radii. A fragment this long is surely a vessel.

// The log-odds of a bridge, fitted to gaps erased from an airway mask; docs/masks.md says how.
constexpr double odds_to_wall = 1.25;
constexpr double odds_to_end = 2.85;
constexpr double per_width = -3.18;
constexpr double per_turn = -5.75;
constexpr double per_doubt_of_heading = 5.59;
constexpr double per_log_steps = 0.76;
constexpr double per_log_radius_ratio = -4.05;
constexpr double per_flow = 4.47;
constexpr double most_steps = 20;

// With the network's word for it, a link needs far less, and two ends that face may be any distance apart.
constexpr double least_odds_with_support = -2;
constexpr double farthest_with_support = 1.8;

} // namespace

Gaps::Gaps(const Graph& graph) : places_(graph.nodes.size()) {
    const Incidence incidence(graph.node_count(), graph.edges);
    const Components components(graph.node_count(), graph.edges);
    pieces_.resize(components.count());
    std::vector<double> steps;
    steps.reserve(graph.edges.size());
    for (const Edge& edge : graph.edges) {
        pieces_[components.of_node[edge.source]].length += steps.emplace_back(graph.length(edge));
    }
    step_ = std::max(median(std::move(steps)), 1e-12);
    for (int node = 0; node < graph.node_count(); ++node) {
        Place& place = places_[node];
        place.position = graph.nodes[node].position;
        place.radius = step_;
        place.component = components.of_node[node];
        place.loose = incidence.degree(node) == 1;
        follow_branches(node, graph, incidence);
        if (int& thickest = pieces_[place.component].thickest;
            thickest == none || place.radius > places_[thickest].radius) {
            thickest = node;
        }
    }
    follow_flow(graph, incidence);
    for (int node = 0; node < graph.node_count(); ++node) {
        Place& place = places_[node];
        const double bend = place.heading.norm();
        const auto sharper = [&](int edge) {
            return places_[graph.edges[edge].other_end(node)].heading.norm() > bend;
        };
        place.may_start =
            place.loose || (bend > least_bend && std::ranges::none_of(incidence.at(node), sharper) &&
                            place.radius > thick_share * places_[pieces_[place.component].thickest].radius);
    }
}

void Gaps::follow_branches(int node, const Graph& graph, const Incidence& incidence) {
    const auto radius_of = [&](int edge) {
        return graph.edges[edge].radius > 0 ? *graph.edges[edge].radius : step_;
    };
    Place& place = places_[node];
    double radius_here = 0;
    for (const int edge : incidence.at(node)) {
        radius_here = std::max(radius_here, radius_of(edge));
    }
    const auto nearer_end = [&](int at) {
        const auto distance = [&](int end) {
            return (graph.nodes[end].position - graph.nodes[at].position).norm();
        };
        return places_[at].end == none || distance(node) < distance(places_[at].end);
    };
    constexpr std::size_t most_samples = 64;
    std::vector<double> radii;
    std::vector<Vec3> offsets;
    for (int edge : incidence.at(node)) {
        double length = 0;
        offsets.assign(1, Vec3::Zero());
        for (int at = node;
             length < heading_radii * radius_here + heading_steps * step_ && offsets.size() < most_samples;) {
            at = graph.edges[edge].other_end(at);
            length += graph.length(graph.edges[edge]);
            radii.push_back(radius_of(edge));
            offsets.emplace_back(graph.nodes[at].position - place.position);
            if (incidence.degree(at) != 2) {
                break;
            }
            places_[at].end = place.loose && nearer_end(at) ? node : places_[at].end;
            edge = incidence.at(at)[0] + incidence.at(at)[1] - edge;
        }
        // A line fitted through all the samples, so that one voxel off at the tip does not turn it.
        Vec3 slope = Vec3::Zero();
        for (std::size_t i = 0; i < offsets.size(); ++i) {
            slope += ((offsets.size() - 1) / 2.0 - i) * offsets[i];
        }
        const double trust = std::min(1.0, length / (radius_here + 2 * step_));
        place.heading += trust * slope.normalized() / incidence.degree(node);
    }
    if (!radii.empty()) {
        place.radius = median(std::move(radii));
    }
}

void Gaps::follow_flow(const Graph& graph, const Incidence& incidence) {
    std::vector<int> parent(places_.size(), none);
    std::vector<int> reached;
    for (const Piece& piece : pieces_) {
        parent[reached.emplace_back(piece.thickest)] = piece.thickest;
    }
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const int node = reached[next];
        for (const int edge : incidence.at(node)) {
            if (const int child = graph.edges[edge].other_end(node); parent[child] == none) {
                parent[reached.emplace_back(child)] = node;
            }
        }
        int upstream = node;
        for (int step = 0; step < flow_steps; ++step) {
            upstream = parent[upstream];
        }
        const Vec3 way = places_[node].position - places_[upstream].position;
        places_[node].flow = way / std::max(way.norm(), flow_steps * step_);
    }
}

/// The node, or the loose end just beyond it if a bridge would pass that on its way.
int Gaps::foremost(int node, int towards) const {
    const auto distance = [&](int from) {
        return (places_[from].position - places_[towards].position).norm();
    };
    const int end = places_[node].end;
    return end != none && distance(end) < distance(node) + step_ / 2 ? end : node;
}

/// The scale on which a gap is long or short: thin vessels break for a few voxels, thick ones for more.
double Gaps::width(int node) const {
    return places_[node].radius + 6 * step_;
}

/// `farthest` caps, in widths, the distance that counts between two loose ends.
double Gaps::log_odds(int end, int landing, double farthest) const {
    const Place& from = places_[end];
    const Place& to = places_[landing];
    const Vec3 way = to.position - from.position;
    const Vec3 direction = way.normalized();
    const double widths = std::max(0.0, way.norm() - from.radius - to.radius) / width(end);
    const double log_ratio = std::log(from.radius / to.radius);

    const double own_length = pieces_[from.component].length;
    const double other_length = pieces_[to.component].length;
    const double odds =
        per_turn * (1 - from.heading.dot(direction)) + per_doubt_of_heading * (1 - from.heading.norm()) +
        per_log_steps * std::log(std::clamp(std::min(own_length, other_length) / step_, 1.0, most_steps));
    if (to.loose) {
        return odds + odds_to_end + per_width * std::min(widths, farthest);
    }
    // A child is no thicker than its parent, and leaves it downstream.
    return odds + odds_to_wall + per_width * widths + per_log_radius_ratio * std::max(0.0, log_ratio) -
           (own_length < other_length ? per_flow * to.flow.dot(direction) : 0);
}

bool Gaps::continues_an_end(int a, int b) const {
    const auto continues = [&](int end, int landing) {
        return places_[end].loose && log_odds(end, landing, farthest_with_support) > least_odds_with_support;
    };
    return continues(a, b) || continues(b, a);
}

bool Gaps::reaches_an_island(int a, int b) const {
    const Piece shorter =
        std::ranges::min(pieces_[places_[a].component], pieces_[places_[b].component], {}, &Piece::length);
    return apart(a, b) && shorter.length < slender * places_[shorter.thickest].radius;
}

std::vector<Gaps::Bridge> Gaps::bridges(double least_chance) const {
    if (pieces_.size() < 2) {
        return {};
    }
    using Cloud = Eigen::Matrix<double, Eigen::Dynamic, 3, Eigen::RowMajor>;
    Cloud cloud(places_.size(), 3);
    for (int node = 0; node < std::ssize(places_); ++node) {
        cloud.row(node) = places_[node].position;
    }
    const nanoflann::KDTreeEigenMatrixAdaptor<Cloud, 3> tree(3, cloud);
    std::vector<nanoflann::ResultItem<Eigen::Index, double>> near;
    std::vector<Bridge> found;
    for (int end = 0; end < std::ssize(places_); ++end) {
        if (!places_[end].may_start) {
            continue;
        }
        tree.index_->radiusSearch(cloud.row(end).data(), std::pow(search_widths * width(end), 2), near,
                                  {0, false});
        std::map<int, Bridge> best;
        for (const auto& [index, square] : near) {
            const int landing = static_cast<int>(index);
            if (!apart(end, landing) || (places_[landing].loose && !places_[end].loose)) {
                continue;
            }
            const double chance = 1 / (1 + std::exp(-log_odds(end, landing)));
            if (chance > least_chance && chance > best[places_[landing].component].chance) {
                best[places_[landing].component] = {foremost(end, landing), foremost(landing, end), chance,
                                                    std::min(places_[end].radius, places_[landing].radius)};
            }
        }
        for (const auto& [component, bridge] : best) {
            found.push_back(bridge);
        }
    }
    std::ranges::stable_sort(found, std::greater{}, &Bridge::chance);
    return found;
}

} // namespace ramify
