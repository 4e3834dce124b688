#include "core/model/skeleton.h"

#include <algorithm>

namespace ramify {
namespace {

double size_from(double sum_of_squares, std::size_t count) {
    return sum_of_squares > 0 ? std::sqrt(sum_of_squares / (3.0 * static_cast<double>(count))) : 1;
}

} // namespace

std::vector<Role> Skeleton::roles() const {
    std::vector<Role> all(points.size());
    for (const Link& link : links) {
        all[link.source].push_back(link.label);
        all[link.target].push_back(link.label);
    }
    for (Role& role : all) {
        std::ranges::sort(role);
    }
    return all;
}

Frame Frame::around(const Graph& graph, const std::string& space) {
    Frame frame{.signs = axis_signs(graph.space, space)};
    for (const Node& node : graph.nodes) {
        frame.centre += node.position / graph.node_count();
    }
    double squares = 0;
    for (const Node& node : graph.nodes) {
        squares += (node.position - frame.centre).squaredNorm();
    }
    frame.size = size_from(squares, graph.nodes.size());
    return frame;
}

Point Frame::to_model(const Vec3& position) const {
    return ((position - centre).cwiseProduct(signs) / size).cast<float>();
}

Vec3 Frame::to_graph(const Point& point) const {
    return centre + size * point.cast<double>().cwiseProduct(signs);
}

std::vector<int> rule_labels(const Anatomy& anatomy, const RuleSet& rules) {
    std::vector<int> labels;
    labels.reserve(anatomy.labels.size());
    for (const LabelStatistics& label : anatomy.labels) {
        labels.push_back(rules.find(label.name));
    }
    return labels;
}

std::vector<int> model_labels(const Graph& graph, const Anatomy& anatomy, const RuleSet& rules) {
    const std::vector<int> rule_label = rule_labels(anatomy, rules);
    std::vector<int> labels = rules.labels_of(graph);
    for (int e = 0; e < graph.edge_count(); ++e) {
        const auto found = std::ranges::find(rule_label, labels[e]);
        labels[e] = labels[e] == none || found == rule_label.end()
                        ? anatomy.find(graph.edges[e].label)
                        : static_cast<int>(found - rule_label.begin());
    }
    return labels;
}

Skeleton to_skeleton(const Graph& graph, const Frame& frame, const std::vector<int>& labels) {
    Skeleton skeleton;
    for (const Node& node : graph.nodes) {
        skeleton.points.push_back(frame.to_model(node.position));
    }
    for (int e = 0; e < graph.edge_count(); ++e) {
        const Edge& edge = graph.edges[e];
        skeleton.links.push_back(
            {edge.source, edge.target, labels[e], static_cast<float>(edge.radius.value_or(0) / frame.size)});
    }
    return skeleton;
}

void drop_isolated_nodes(Skeleton& skeleton) {
    std::vector<Point> kept;
    std::vector<int> moved_to(skeleton.points.size(), none);
    for (Skeleton::Link& link : skeleton.links) {
        for (int* node : {&link.source, &link.target}) {
            if (moved_to[*node] == none) {
                moved_to[*node] = static_cast<int>(kept.size());
                kept.push_back(skeleton.points[*node]);
            }
            *node = moved_to[*node];
        }
    }
    skeleton.points = std::move(kept);
}

void centre(Skeleton& skeleton) {
    Point mean = Point::Zero();
    for (const Point& point : skeleton.points) {
        mean += point / skeleton.node_count();
    }
    for (Point& point : skeleton.points) {
        point -= mean;
    }
}

void normalise(Skeleton& skeleton) {
    centre(skeleton);
    double squares = 0;
    for (const Point& point : skeleton.points) {
        squares += point.squaredNorm();
    }
    const auto size = static_cast<float>(size_from(squares, skeleton.points.size()));
    for (Point& point : skeleton.points) {
        point /= size;
    }
    for (Skeleton::Link& link : skeleton.links) {
        link.radius /= size;
    }
}

} // namespace ramify
