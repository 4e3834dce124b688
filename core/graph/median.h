#pragma once

#include <algorithm>
#include <vector>

namespace ramify {

/// The upper of the two middle values when there are two, and 0 when there are none.
inline double median(std::vector<double> values) {
    if (values.empty()) {
        return 0;
    }
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace ramify
