#include "core/graph/topology.h"

namespace ramify {

bool DisjointSets::join(int a, int b) {
    const auto first = static_cast<std::size_t>(find(a));
    const auto second = static_cast<std::size_t>(find(b));
    if (first != second) {
        sets_.link(first, second);
    }
    return first != second;
}

void Components::number(DisjointSets& sets) {
    std::vector<int> of_root(of_node.size(), -1);
    for (int node = 0; node < std::ssize(of_node); ++node) {
        int& component = of_root[sets.find(node)];
        if (component < 0) {
            component = count();
            sizes.push_back(0);
        }
        of_node[node] = component;
        ++sizes[component];
    }
}

} // namespace ramify
