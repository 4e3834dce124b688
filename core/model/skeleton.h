#pragma once

#include "core/model/anatomy.h"
#include "core/rules/rule_set.h"

namespace ramify {

using Point = Eigen::Vector3f;

/// A graph in a model's terms: its axes, its label numbers, and no ids or attributes.
struct Skeleton {
    struct Link {
        int source = none;
        int target = none;
        int label = none; ///< Index into Anatomy::labels.
        float radius = 0; ///< 0 when unknown.

        int other_end(int node) const { return node == source ? target : source; }
    };

    std::vector<Point> points;
    std::vector<Link> links;

    int node_count() const { return static_cast<int>(points.size()); }
    int link_count() const { return static_cast<int>(links.size()); }
    float length(const Link& link) const { return (points[link.source] - points[link.target]).norm(); }
    std::vector<Role> roles() const;
};

/// Carries positions between a graph's coordinates and a model's.
struct Frame {
    Vec3 centre = Vec3::Zero();
    Vec3 signs = Vec3::Ones();
    double size = 1;

    /// The frame in which the graph's nodes are centred, in `space`, with a mean square of 1 on each axis.
    static Frame around(const Graph& graph, const std::string& space);

    Point to_model(const Vec3& position) const;
    Vec3 to_graph(const Point& point) const;
};

/// For each edge, the index of its label in the anatomy or `none`. `rules` supplies the other spellings.
std::vector<int> model_labels(const Graph& graph, const Anatomy& anatomy, const RuleSet& rules);

/// For each label of the anatomy, its index in the rule set or `none`.
std::vector<int> rule_labels(const Anatomy& anatomy, const RuleSet& rules);

Skeleton to_skeleton(const Graph& graph, const Frame& frame, const std::vector<int>& labels);

void drop_isolated_nodes(Skeleton& skeleton);

/// Moves the mean of the points to the origin.
void centre(Skeleton& skeleton);

/// Centres and scales to size 1, as Frame::around does.
void normalise(Skeleton& skeleton);

} // namespace ramify
