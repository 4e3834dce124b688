#include "core/io/merge.h"

#include "core/graph/error.h"
#include "core/io/labels.h"
#include "core/io/limits.h"
#include "core/io/text.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>
#include <array>

namespace ramify {
namespace {

using Ids = boost::unordered_flat_set<std::string>;

class Merger {
public:
    void add(GraphPart& part) {
        prefix_ = std::to_string(++count_) + ":";
        Graph& graph = part.graph;
        if (!graph.unit.empty() && !whole_.unit.empty() && graph.unit != whole_.unit) {
            throw Error(part.file_name + ": its unit is " + quote(graph.unit) +
                        ", and that of the files before it " + quote(whole_.unit));
        }
        whole_.unit = whole_.unit.empty() ? graph.unit : whole_.unit;
        whole_.space = whole_.space.empty() ? graph.space : whole_.space;
        adopt_keys(graph);
        const int earlier_nodes = whole_.node_count();
        const std::vector<int> index = add_nodes(part);
        std::vector<std::pair<int, int>> segments;
        for (Edge& edge : graph.edges) {
            edge.source = index[edge.source];
            edge.target = index[edge.target];
            const std::pair<int, int> ends = std::minmax(edge.source, edge.target);
            if (ends.second >= earlier_nodes || !segments_.contains(ends)) {
                edge.id = edge.id.empty() ? "" : unused(edge.id, edge_ids_);
                segments.push_back(ends);
                whole_.edges.push_back(std::move(edge));
            }
        }
        segments_.insert(segments.begin(), segments.end());
        limits::require(whole_.nodes.size(), limits::nodes, "nodes with the files before it", part.file_name);
        limits::require(whole_.edges.size(), limits::edges, "edges with the files before it", part.file_name);
    }

    Graph finish() && {
        if (label_type_) {
            whole_.keys.push_back(*label_type_);
        }
        return std::move(whole_);
    }

private:
    std::string unused(std::string id, Ids& taken) const {
        while (!taken.insert(id).second) {
            id.insert(0, prefix_);
        }
        return id;
    }

    void adopt_keys(Graph& graph) {
        std::vector<int> index;
        for (const AttributeKey& key : graph.keys) {
            index.push_back(static_cast<int>(std::ranges::find(whole_.keys, key) - whole_.keys.begin()));
            if (is_label_type(key)) {
                label_type_ = key;
            } else if (index.back() == std::ssize(whole_.keys)) {
                whole_.keys.push_back(key);
            }
        }
        const auto renumber = [&](std::vector<Attribute>& attributes) {
            for (Attribute& attribute : attributes) {
                attribute.key = index[attribute.key];
            }
        };
        std::ranges::for_each(graph.nodes, renumber, &Node::attributes);
        std::ranges::for_each(graph.edges, renumber, &Edge::attributes);
        renumber(graph.attributes);
        for (const Attribute& attribute : graph.attributes) {
            if (std::ranges::count(whole_.attributes, attribute.key, &Attribute::key) == 0) {
                whole_.attributes.push_back(attribute);
            }
        }
    }

    /// Returns where each node went.
    std::vector<int> add_nodes(GraphPart& part) {
        const Vec3 signs = axis_signs(part.graph.space, whole_.space);
        const int first = whole_.node_count();
        std::vector<int> index;
        for (Node& node : part.graph.nodes) {
            node.position.array() *= signs.array();
            const std::array point{node.position.x(), node.position.y(), node.position.z()};
            const int equal =
                part.welds ? node_at_.try_emplace(point, whole_.node_count()).first->second : first;
            index.push_back(equal < first ? equal : whole_.node_count());
            if (equal >= first) {
                node.id = unused(node.id, node_ids_);
                whole_.nodes.push_back(std::move(node));
            }
        }
        return index;
    }

    Graph whole_;
    int count_ = 0;
    std::string prefix_;
    std::optional<AttributeKey> label_type_;
    Ids node_ids_;
    Ids edge_ids_;
    boost::unordered_flat_map<std::array<double, 3>, int> node_at_;
    boost::unordered_flat_set<std::pair<int, int>> segments_; ///< Of the earlier parts.
};

} // namespace

Graph merge(std::vector<GraphPart> parts) {
    Merger merger;
    for (GraphPart& part : parts) {
        merger.add(part);
    }
    return std::move(merger).finish();
}

} // namespace ramify
