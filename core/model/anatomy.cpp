#include "core/model/anatomy.h"

#include <algorithm>

namespace ramify {

int Census::node_count() const {
    int nodes = 0;
    for (const auto& [role, count] : roles) {
        nodes += count;
    }
    return nodes;
}

int Anatomy::find(const std::string& name) const {
    const auto found = std::ranges::find(labels, name, &LabelStatistics::name);
    return found == labels.end() ? none : static_cast<int>(found - labels.begin());
}

std::pair<int, int> Anatomy::node_range() const {
    const auto [fewest, most] = std::ranges::minmax_element(censuses, {}, &Census::node_count);
    return {fewest->node_count(), most->node_count()};
}

} // namespace ramify
