#include "core/model/candidates.h"

#include <libqhull_r/qhull_ra.h>
#include <nanoflann.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>

namespace ramify {
namespace {

constexpr int neighbours = 12;
constexpr int few_nodes = 24;

void add_all_pairs(const std::vector<int>& nodes, std::vector<Pair>& pairs) {
    for (std::size_t a = 0; a < nodes.size(); ++a) {
        for (std::size_t b = a + 1; b < nodes.size(); ++b) {
            pairs.emplace_back(nodes[a], nodes[b]);
        }
    }
}

void add_neighbours(const std::vector<Point>& points, const std::vector<int>& nodes,
                    std::vector<Pair>& pairs) {
    if (nodes.size() <= few_nodes) {
        add_all_pairs(nodes, pairs);
        return;
    }
    using Cloud = Eigen::Matrix<float, Eigen::Dynamic, 3, Eigen::RowMajor>;
    Cloud cloud(nodes.size(), 3);
    for (int i = 0; i < cloud.rows(); ++i) {
        cloud.row(i) = points[nodes[i]];
    }
    const nanoflann::KDTreeEigenMatrixAdaptor<Cloud, 3> tree(3, cloud);
    std::array<Eigen::Index, neighbours + 1> found{};
    std::array<float, neighbours + 1> distances{};
    for (const int node : nodes) {
        tree.query(points[node].data(), found.size(), found.data(), distances.data());
        for (const Eigen::Index near : found) {
            if (nodes[near] != node) {
                pairs.emplace_back(std::minmax(node, nodes[near]));
            }
        }
    }
}

void add_delaunay_edges(const std::vector<Point>& points, std::vector<Pair>& pairs) {
    std::vector<coordT> coordinates;
    for (const Point& point : points) {
        coordinates.insert(coordinates.end(), point.begin(), point.end());
    }
    qhT state;
    qhT* qh = &state;
    qh_zero(qh, stderr);
    // QJ joggles the input, so that flat and gridded point sets have a triangulation too.
    std::string options = "qhull d QJ Qbb Pp";
    if (qh_new_qhull(qh, 3, static_cast<int>(points.size()), coordinates.data(), False, options.data(),
                     nullptr, stderr) == 0) {
        for (const facetT* facet = qh->facet_list; facet->next != nullptr; facet = facet->next) {
            const auto corner = [&](int i) {
                return qh_pointid(qh, SETelemt_(facet->vertices, i, vertexT)->point);
            };
            for (int a = 0; a < 4 && !facet->upperdelaunay; ++a) {
                for (int b = a + 1; b < 4; ++b) {
                    pairs.emplace_back(std::minmax(corner(a), corner(b)));
                }
            }
        }
    }
    qh_freeqhull(qh, False);
    int pieces = 0;
    int bytes = 0;
    qh_memfreeshort(qh, &pieces, &bytes);
}

std::vector<Pair> distinct(std::vector<Pair> pairs) {
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

} // namespace

std::vector<Pair> candidate_pairs(const std::vector<Point>& points) {
    std::vector<int> nodes(points.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    std::vector<Pair> pairs;
    add_neighbours(points, nodes, pairs);
    if (nodes.size() > few_nodes) {
        add_delaunay_edges(points, pairs);
    }
    return distinct(std::move(pairs));
}

std::vector<Pair> candidate_pairs(const Skeleton& skeleton) {
    constexpr int of_each_kind = 10;
    std::vector<Pair> pairs = candidate_pairs(skeleton.points);
    if (skeleton.node_count() <= few_nodes) {
        return pairs;
    }
    std::vector<float> thickness(skeleton.points.size());
    for (const Skeleton::Link& link : skeleton.links) {
        for (const int node : {link.source, link.target}) {
            thickness[node] = std::max(thickness[node], link.radius);
        }
    }
    std::vector<float> remoteness(skeleton.points.size(), std::numeric_limits<float>::max());
    for (const auto& [a, b] : pairs) {
        for (const int node : {a, b}) {
            remoteness[node] = std::min(remoteness[node], skeleton.length({a, b}));
        }
    }
    std::set<int> hubs;
    std::vector<int> nodes(skeleton.points.size());
    for (const std::vector<float>* measure : {&thickness, &remoteness}) {
        std::iota(nodes.begin(), nodes.end(), 0);
        std::ranges::partial_sort(nodes, nodes.begin() + of_each_kind, std::greater{},
                                  [&](int node) { return (*measure)[node]; });
        hubs.insert(nodes.begin(), nodes.begin() + of_each_kind);
    }
    add_all_pairs({hubs.begin(), hubs.end()}, pairs);
    return distinct(std::move(pairs));
}

std::vector<Role> open_roles(const Skeleton& skeleton, std::vector<Role> roles) {
    std::vector<int> unplanned;
    for (const Skeleton::Link& link : skeleton.links) {
        for (const int node : {link.source, link.target}) {
            if (const auto found = std::ranges::find(roles[node], link.label); found != roles[node].end()) {
                roles[node].erase(found);
            } else {
                unplanned.push_back(node);
            }
        }
    }
    // A link with a label that the role does not list still takes up one of its places.
    for (const int node : unplanned) {
        if (!roles[node].empty()) {
            roles[node].pop_back();
        }
    }
    return roles;
}

std::vector<Pair> candidate_pairs(const std::vector<Point>& points, const std::vector<Role>& open) {
    std::vector<int> lacking_any;
    std::map<int, std::vector<int>> lacking;
    for (int node = 0; node < std::ssize(open); ++node) {
        for (const int label : open[node]) {
            for (std::vector<int>* nodes : {&lacking_any, &lacking[label]}) {
                if (nodes->empty() || nodes->back() != node) {
                    nodes->push_back(node);
                }
            }
        }
    }
    std::vector<Pair> pairs;
    if (lacking_any.size() <= few_nodes) {
        add_all_pairs(lacking_any, pairs);
        return pairs;
    }
    for (const auto& [label, nodes] : lacking) {
        add_neighbours(points, nodes, pairs);
    }
    return distinct(std::move(pairs));
}

} // namespace ramify
