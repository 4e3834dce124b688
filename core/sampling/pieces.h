#pragma once

#include "core/graph/topology.h"
#include "core/model/candidates.h"

namespace ramify {

/// Which nodes are connected through links of one label alone.
class Pieces {
public:
    Pieces(const Skeleton& skeleton, int label_count)
        : nodes_(skeleton.node_count()), sets_(nodes_ * label_count), loops_(label_count) {
        for (const Skeleton::Link& link : skeleton.links) {
            add(link);
        }
    }

    bool together(Pair pair, int label) {
        return sets_.find(label * nodes_ + pair.first) == sets_.find(label * nodes_ + pair.second);
    }

    void add(const Skeleton::Link& link) {
        loops_[link.label] +=
            sets_.join(link.label * nodes_ + link.source, link.label * nodes_ + link.target) ? 0 : 1;
    }

    int loops(int label) const { return loops_[label]; }

private:
    int nodes_;
    DisjointSets sets_;
    std::vector<int> loops_;
};

} // namespace ramify
