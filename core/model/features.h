#pragma once

#include "core/model/anchors.h"
#include "core/model/diffusion.h"
#include "core/model/inputs.h"

// Turns skeletons into network inputs. Saved models depend on every column: a change here needs a new
// version of the model format.
namespace ramify {

/// Radii enter and leave the edge network on a log scale, near 0 for a typical branch.
inline float encode_radius(float radius) {
    return std::log(radius) + 3;
}

inline float decode_radius(float encoded) {
    return std::exp(encoded - 3);
}

/// What the edge network is asked about a skeleton, and what it is told besides.
struct EdgeQuestion {
    std::vector<Pair> pairs;
    std::vector<Anchor> anchors;
    std::vector<Role> open; ///< From open_roles(); empty when nobody knows what is missing.
    float uniform_time = 0; ///< Deletion needs no time: the graph shows how much of it is gone.

    static EdgeQuestion given_roles(const Skeleton& skeleton, const std::vector<Role>& roles);
    static EdgeQuestion without_roles(const Skeleton& skeleton, const std::vector<Pair>& pairs);
};

/// Appends a skeleton of size 1. Its rows of pairs are its links, in order, then the question's pairs that
/// are not linked, then the anchors.
void append_edge_input(EdgeInput& input, const Skeleton& skeleton, const EdgeQuestion& question,
                       int label_count);

/// Appends noisy points. With links, the network refines a finished graph; without, it shapes a point set.
void append_coordinate_input(CoordinateInput& input, const Skeleton& noisy, const std::vector<Role>& roles,
                             NoiseLevel level, int label_count);

/// Writes one row of features, left to right.
class RowWriter {
public:
    explicit RowWriter(Rows& rows) : rows_(rows), start_(rows.values.size()) {}
    ~RowWriter() { rows_.width = static_cast<int>(rows_.values.size() - start_); }
    RowWriter(const RowWriter&) = delete;
    RowWriter& operator=(const RowWriter&) = delete;

    template <class... Values>
    void put(const Values&... values) {
        (put_one(values), ...);
    }

    /// `count` columns of zero, to be filled in before anything else is put.
    std::span<float> zeros(int count) {
        rows_.values.resize(rows_.values.size() + count);
        return std::span(rows_.values).last(count);
    }

private:
    void put_one(float value) { rows_.values.push_back(value); }
    void put_one(const Point& point) { put(point.x(), point.y(), point.z()); }

    Rows& rows_;
    std::size_t start_;
};

} // namespace ramify
