#pragma once

#include "core/model/inputs.h"

#include <Eigen/Core>

namespace ramify::test {

/// The largest difference, relative to the largest value. 1 if the shapes differ or a value is not a number.
inline float difference(const Rows& a, const Rows& b) {
    const Eigen::Map<const Eigen::ArrayXf> first(a.values.data(), std::ssize(a.values));
    const Eigen::Map<const Eigen::ArrayXf> second(b.values.data(), std::ssize(b.values));
    const bool comparable =
        a.width == b.width && first.size() == second.size() && first.allFinite() && second.allFinite();
    return comparable ? (first - second).abs().maxCoeff() / first.abs().maxCoeff() : 1;
}

} // namespace ramify::test
