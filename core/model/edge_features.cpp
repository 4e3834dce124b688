#include "core/graph/topology.h"
#include "core/model/features.h"

#include <boost/sort/spreadsort/integer_sort.hpp>

#include <algorithm>
#include <bit>

namespace ramify {
namespace {

using Link = Skeleton::Link;

float log_length(float length) {
    return std::log(length + 0.01F) + 1;
}

/// What the links at a node say about it.
struct Junction {
    Point heading = Point::Zero(); ///< The sum of the directions in which they leave.
    float log_length = 0;          ///< Their mean.
    float thickest = 0;
    float thinnest = 0; ///< 0, like `thickest`, when no radius is known.
};

class EdgeFeatures {
public:
    EdgeFeatures(const Skeleton& skeleton, const EdgeQuestion& question, int label_count)
        : skeleton_(skeleton), question_(question), open_(question.open), label_count_(label_count),
          incidence_(skeleton.node_count(), skeleton.links),
          components_(skeleton.node_count(), skeleton.links), component_thickest_(components_.count()),
          component_open_(components_.count()), pairs_(skeleton.links) {
        for (const Link& link : skeleton.links) {
            directions_.push_back((skeleton.points[link.target] - skeleton.points[link.source]).normalized());
        }
        for (int node = 0; node < skeleton.node_count(); ++node) {
            const Junction& junction = junctions_.emplace_back(summarise(node));
            const int component = components_.of_node[node];
            component_thickest_[component] = std::max(component_thickest_[component], junction.thickest);
            component_open_[component] += open_.empty() ? 0 : static_cast<int>(open_[node].size());
        }
        for (const auto& [a, b] : question.pairs) {
            if (!linked(a, b)) {
                pairs_.push_back({a, b});
            }
        }
        orient_and_rank();
    }

    void append_to(EdgeInput& input) const {
        const int first = input.nodes.count();
        for (int node = 0; node < skeleton_.node_count(); ++node) {
            write_node(node, input.nodes);
            input.components.of_node.push_back(input.components.share.count() + components_.of_node[node]);
            input.graphs.of_node.push_back(input.graphs.share.count());
        }
        for (const int size : components_.sizes) {
            input.components.share.values.push_back(1.0F / size);
        }
        input.graphs.share.values.push_back(1.0F / skeleton_.node_count());
        for (int p = 0; p < std::ssize(pairs_); ++p) {
            write_pair(p, input.pairs);
            if (p == 0 && first == 0) { // Now the width is known. A batch is left to grow by doubling.
                input.pairs.values.reserve(input.pairs.width * (pairs_.size() + question_.anchors.size()));
            }
            input.pair_ends.add(first + pairs_[p].source, first + pairs_[p].target);
        }
        for (const Anchor& anchor : question_.anchors) {
            write_anchor(anchor, input.pairs);
            input.pair_ends.add(first + inner_end(anchor), first + anchor.end);
        }
        for (const Link& link : skeleton_.links) {
            input.links.add(first + link.source, first + link.target);
            input.links.add(first + link.target, first + link.source);
        }
    }

private:
    Point leaving(int node, int link) const {
        return skeleton_.links[link].source == node ? directions_[link] : Point(-directions_[link]);
    }

    bool linked(int a, int b) const {
        return std::ranges::any_of(incidence_.at(a),
                                   [&](int l) { return skeleton_.links[l].other_end(a) == b; });
    }

    Junction summarise(int node) const {
        Junction junction;
        for (const int l : incidence_.at(node)) {
            const Link& link = skeleton_.links[l];
            junction.heading += leaving(node, l);
            junction.log_length += log_length(skeleton_.length(link)) / incidence_.degree(node);
            if (link.radius > 0) {
                junction.thinnest =
                    junction.thickest > 0 ? std::min(junction.thinnest, link.radius) : link.radius;
                junction.thickest = std::max(junction.thickest, link.radius);
            }
        }
        return junction;
    }

    /// Points each pair outwards, so that the order of the nodes does not matter, and finds how many shorter
    /// pairs each of its ends has.
    void orient_and_rank() {
        std::vector<std::pair<float, int>> by_length;
        for (Link& pair : pairs_) {
            if (skeleton_.points[pair.source].squaredNorm() > skeleton_.points[pair.target].squaredNorm()) {
                std::swap(pair.source, pair.target);
            }
            by_length.emplace_back(skeleton_.length(pair), static_cast<int>(by_length.size()));
        }
        // A length is never negative, so its bits sort as it does.
        boost::sort::spreadsort::integer_sort(by_length.begin(), by_length.end(),
                                              [](const std::pair<float, int>& entry, unsigned shift) {
                                                  return std::bit_cast<std::uint32_t>(entry.first) >> shift;
                                              });
        std::vector<int> seen(skeleton_.points.size());
        ranks_.resize(pairs_.size());
        log_nearest_.resize(skeleton_.points.size());
        for (const auto& [length, p] : by_length) {
            ranks_[p] = {seen[pairs_[p].source], seen[pairs_[p].target]};
            for (const int node : {pairs_[p].source, pairs_[p].target}) {
                if (seen[node]++ == 0) {
                    log_nearest_[node] = log_length(length);
                }
            }
        }
    }

    void write_node(int node, Rows& rows) const {
        const Junction& junction = junctions_[node];
        const int component = components_.of_node[node];
        const auto nodes = static_cast<float>(skeleton_.node_count());
        const auto encoded = [](float radius) { return radius > 0 ? encode_radius(radius) : 0; };
        RowWriter row(rows);
        row.put(skeleton_.points[node], skeleton_.points[node].norm() - 1.5F, junction.heading,
                junction.log_length, log_nearest_[node]);
        row.put(junction.thickest > 0, encoded(junction.thickest), encoded(junction.thinnest),
                encoded(component_thickest_[component]),
                junction.thickest > 0 && junction.thickest == component_thickest_[component]);
        row.put(std::log(components_.sizes[component]) / 3, components_.sizes[component] / nodes,
                std::log(std::min(nodes, 500.0F)) / 2 - 2, 2 * components_.count() / nodes);
        row.zeros(5)[std::min(incidence_.degree(node), 4)] = 1;
        const std::span<float> labels = row.zeros(label_count_ + 1);
        for (const int l : incidence_.at(node)) {
            labels[skeleton_.links[l].label + 1] += 1;
        }
        const Role lacking = open_.empty() ? Role{} : open_[node];
        row.put(question_.uniform_time, !open_.empty(), lacking.size(),
                std::log1p(component_open_[component]) / 2);
        const std::span<float> lacking_labels = row.zeros(label_count_);
        for (const int label : lacking) {
            lacking_labels[label] += 1;
        }
    }

    /// How the pair would sit among the links at one of its ends.
    void write_end(RowWriter& row, int node, int pair, const Point& direction, int rank, float length) const {
        float straightest = 1;
        float sharpest = -1;
        for (const int l : incidence_.at(node)) {
            if (l != pair) {
                const float cosine = leaving(node, l).dot(direction);
                straightest = std::min(straightest, cosine);
                sharpest = std::max(sharpest, cosine);
            }
        }
        const bool alone = straightest > sharpest;
        row.put(alone ? 0 : straightest, alone ? 0 : sharpest, junctions_[node].heading.dot(direction),
                2.0F / (1 + rank), length - log_nearest_[node] - 1);
    }

    void write_pair(int p, Rows& rows) const {
        const Link& pair = pairs_[p];
        const Point offset = skeleton_.points[pair.target] - skeleton_.points[pair.source];
        const Point direction = offset.normalized();
        const float length = log_length(offset.norm());
        const int first = components_.of_node[pair.source];
        const int second = components_.of_node[pair.target];
        const bool present = p < skeleton_.link_count();
        RowWriter row(rows);
        row.put(direction, length, present, first == second && !present, pair.radius > 0,
                pair.radius > 0 ? encode_radius(pair.radius) : 0,
                first != second && component_open_[first] + component_open_[second] == 2);
        write_end(row, pair.source, p, direction, ranks_[p].first, length);
        write_end(row, pair.target, p, -direction, ranks_[p].second, length);
        row.zeros(anchor_columns);
        const std::span<float> labels = row.zeros(label_count_);
        if (pair.label != none) {
            labels[pair.label] = 1;
        } else if (!present && !open_.empty()) {
            for (const int label : open_[pair.source]) {
                labels[label] = std::ranges::binary_search(open_[pair.target], label) ? 1 : 0;
            }
        }
    }

    /// An anchor's row stands between its loose end and this end of the link that it lands on.
    int inner_end(const Anchor& anchor) const { return pairs_[anchor.link].source; }

    /// The columns of write_pair(), with the place on the link as one end.
    void write_anchor(const Anchor& anchor, Rows& rows) const {
        const Link& host = pairs_[anchor.link];
        const Point offset = skeleton_.points[anchor.end] - anchor.place;
        const Point direction = offset.normalized();
        const float length = log_length(offset.norm());
        const Point inward = skeleton_.points[host.source] - anchor.place;
        const Point outward = skeleton_.points[host.target] - anchor.place;
        const float cosine = outward.normalized().dot(direction);
        const Link& own = skeleton_.links[incidence_.at(anchor.end)[0]];
        RowWriter row(rows);
        row.put(direction, length, 0, components_.of_node[host.source] == components_.of_node[anchor.end],
                host.radius > 0, host.radius > 0 ? encode_radius(host.radius) : 0, 0);
        row.put(-std::abs(cosine), std::abs(cosine), 0, 0, 0);
        write_end(row, anchor.end, none, -direction, 1, length);
        row.put(2, cosine, log_length(inward.norm()), log_length(outward.norm()), own.label == host.label);
        const std::span<float> labels = row.zeros(label_count_);
        if (host.label != none) {
            labels[host.label] = 1;
        }
    }

    static constexpr int anchor_columns = 5;

    const Skeleton& skeleton_;
    const EdgeQuestion& question_;
    const std::vector<Role>& open_;
    int label_count_;
    Incidence incidence_;
    Components components_;
    std::vector<float> component_thickest_;
    std::vector<int> component_open_;
    std::vector<Link> pairs_;
    std::vector<Point> directions_;
    std::vector<Junction> junctions_;
    std::vector<std::pair<int, int>> ranks_;
    std::vector<float> log_nearest_;
};

} // namespace

EdgeQuestion EdgeQuestion::given_roles(const Skeleton& skeleton, const std::vector<Role>& roles) {
    EdgeQuestion question{.open = open_roles(skeleton, roles)};
    question.pairs = candidate_pairs(skeleton.points, question.open);
    return question;
}

EdgeQuestion EdgeQuestion::without_roles(const Skeleton& skeleton, const std::vector<Pair>& pairs) {
    return {pairs, candidate_anchors(skeleton, pairs)};
}

void append_edge_input(EdgeInput& input, const Skeleton& skeleton, const EdgeQuestion& question,
                       int label_count) {
    EdgeFeatures(skeleton, question, label_count).append_to(input);
}

} // namespace ramify
