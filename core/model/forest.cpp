#include "core/model/forest.h"

#include "core/graph/topology.h"

#include <algorithm>
#include <ranges>

namespace ramify {

Forest::Forest(const Skeleton& skeleton)
    : parent(skeleton.points.size(), none), depth(skeleton.points.size(), none),
      subtree_size(skeleton.points.size(), 1) {
    const Incidence incidence(skeleton.node_count(), skeleton.links);
    std::vector<std::pair<float, int>> roots;
    for (int node = 0; node < skeleton.node_count(); ++node) {
        const bool is_end = incidence.degree(node) == 1;
        roots.emplace_back(is_end ? -skeleton.links[incidence.at(node)[0]].radius : 1, node);
    }
    std::ranges::sort(roots);
    for (const auto& [thinness, root] : roots) {
        if (depth[root] != none) {
            continue;
        }
        depth[root] = 0;
        order.push_back(root);
        for (std::size_t next = order.size() - 1; next < order.size(); ++next) {
            const int node = order[next];
            for (const int link : incidence.at(node)) {
                if (const int child = skeleton.links[link].other_end(node); depth[child] == none) {
                    parent[child] = node;
                    depth[child] = depth[node] + 1;
                    order.push_back(child);
                }
            }
        }
    }
    for (const int node : std::views::reverse(order)) {
        if (parent[node] != none) {
            subtree_size[parent[node]] += subtree_size[node];
        }
    }
}

} // namespace ramify
