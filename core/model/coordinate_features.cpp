#include "core/model/features.h"
#include "core/model/forest.h"

#include <algorithm>

namespace ramify {
namespace {

/// Where a node's relatives lie, seen from the node. Offsets are brought to about unit length, so that the
/// fine shape of a junction is not lost beside the node's own position.
class Relatives {
public:
    Relatives(const Skeleton& noisy, NoiseLevel level)
        : points_(noisy.points), forest_(noisy), child_sums_(points_.size(), Point::Zero()),
          child_directions_(child_sums_), child_counts_(points_.size()),
          scale_(1 / std::sqrt(0.08F + 2 * level.noise * level.noise)) {
        for (int node = 0; node < noisy.node_count(); ++node) {
            if (const int parent = forest_.parent[node]; parent != none) {
                child_sums_[parent] += points_[node];
                child_directions_[parent] += direction(parent, node);
                ++child_counts_[parent];
            }
        }
    }

    int depth(int node) const { return forest_.depth[node]; }

    void write(RowWriter& row, int node) const {
        const int parent = forest_.parent[node];
        const int grandparent = parent == none ? none : forest_.parent[parent];
        write_offset(row, node, points_[std::max(parent, 0)], parent == none ? 0 : 1);
        write_offset(row, node, points_[std::max(grandparent, 0)], grandparent == none ? 0 : 1);
        write_offset(row, node, child_sums_[node], child_counts_[node]);
        write_offset(row, node, child_sums_[std::max(parent, 0)] - points_[node],
                     parent == none ? 0 : child_counts_[parent] - 1);
        const auto log_size = [&](int of) { return of == none ? 0 : std::log(forest_.subtree_size[of]) / 2; };
        row.put(log_size(node), log_size(parent), std::log1p(depth(node)));
    }

    /// The angles of the forks above and below the node, and the ways in which it would have to move to open
    /// them. Real branches never leave a fork side by side, which is slow to learn from offsets alone.
    void write_angles(RowWriter& row, int node) const {
        const int parent = forest_.parent[node];
        const Point own = direction(parent, node);
        const Point inflow = parent == none ? Point::Zero() : direction(forest_.parent[parent], parent);
        const Point sibling =
            parent == none ? Point::Zero() : Point((child_directions_[parent] - own).normalized());
        const auto crowding = [](float cosine) { return 3 * std::exp(8 * (cosine - 1)); };
        const Point apart = (own.dot(sibling) * own - sibling).normalized();
        const Point bisector = child_directions_[node].normalized();
        const float spread = child_counts_[node] != 2 ? 0 : child_directions_[node].squaredNorm() / 2 - 1;
        row.put(own, own.dot(sibling), own.dot(inflow), own.dot(bisector), spread);
        row.put(apart, Point(crowding(own.dot(sibling)) * apart), Point(own - own.dot(inflow) * inflow),
                bisector, Point(crowding(spread) * bisector), crowding(own.dot(sibling)));
    }

private:
    Point direction(int from, int to) const {
        return from == none ? Point::Zero() : Point((points_[to] - points_[from]).normalized());
    }

    void write_offset(RowWriter& row, int node, const Point& sum, int count) const {
        const Point offset = count == 0 ? Point::Zero() : Point(scale_ * (sum / count - points_[node]));
        const float length = offset.norm();
        row.put(Point(2 * offset / (1 + length)), std::log1p(length));
    }

    const std::vector<Point>& points_;
    Forest forest_;
    std::vector<Point> child_sums_;
    std::vector<Point> child_directions_; ///< Summed too.
    std::vector<int> child_counts_;
    float scale_;
};

} // namespace

void append_coordinate_input(CoordinateInput& input, const Skeleton& noisy, const std::vector<Role>& roles,
                             NoiseLevel level, int label_count) {
    const float log_ratio = std::log(level.ratio);
    std::vector<float> shared{log_ratio / 2,
                              2 * level.noise - 1,
                              std::sin(log_ratio),
                              std::cos(log_ratio),
                              std::sin(2 * log_ratio),
                              std::cos(2 * log_ratio),
                              std::log(std::min(noisy.node_count(), 600) + 0.0F) - 4,
                              noisy.links.empty() ? -1.0F : 1.0F};
    const std::size_t first_label = shared.size();
    shared.resize(first_label + label_count);
    for (const Role& role : roles) {
        for (const int label : role) {
            shared[first_label + label] += 1;
        }
    }
    for (float& count : std::span(shared).subspan(first_label)) {
        count = std::log1p(std::min(count, 1000.0F)) / 3;
    }

    const Relatives relatives(noisy, level);
    const int first = input.nodes.count();
    for (int node = 0; node < noisy.node_count(); ++node) {
        const Point& point = noisy.points[node];
        RowWriter(input.points).put(point);
        RowWriter row(input.nodes);
        row.put(point, point.norm() - 1.5F);
        for (const float frequency : {2.0F, 5.0F}) {
            // Waves shorter than the noise would carry nothing but noise.
            const float weight = 1 / (1 + frequency * frequency * level.ratio * level.ratio);
            const Eigen::Array3f phase = frequency * point.array();
            row.put(Point(weight * phase.sin()), Point(weight * phase.cos()));
        }
        relatives.write(row, node);
        std::ranges::copy(shared, row.zeros(static_cast<int>(shared.size())).begin());
        row.zeros(5)[std::min<std::size_t>(roles[node].size(), 4)] = 1;
        const std::span<float> labels = row.zeros(2 * label_count);
        for (const int label : roles[node]) {
            labels[label] += 0.5F;
            labels[label_count + label] = 1.5F;
        }
        relatives.write_angles(row, node);
    }
    input.graph_starts.push_back(input.nodes.count());
    for (const Skeleton::Link& link : noisy.links) {
        const int upper =
            relatives.depth(link.source) <= relatives.depth(link.target) ? link.source : link.target;
        input.downstream.add(first + upper, first + link.other_end(upper));
    }
}

} // namespace ramify
