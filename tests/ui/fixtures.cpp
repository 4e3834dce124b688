#include "tests/ui/fixtures.h"

#include "core/io/graph_file.h"

#include <QTemporaryDir>

#include <deque>
#include <random>

namespace ramify {

Graph large_tree(int edges) {
    struct Bud {
        int node;
        Vec3 direction;
        int level;
    };
    std::mt19937 random(1);
    std::normal_distribution<double> normal;
    const auto bent = [&](const Vec3& direction, double by) -> Vec3 {
        return (direction + by * Vec3{normal(random), normal(random), normal(random)}.normalized())
            .normalized();
    };
    Graph graph{.nodes = {{"n0"}}, .unit = "mm", .space = "LPS"};
    for (std::deque<Bud> buds{{0, {0, 0, -1}, 0}}; graph.edge_count() < edges; buds.pop_front()) {
        auto [node, direction, level] = buds.front();
        const double size = std::pow(0.79, level);
        for (int piece = 0; piece < 4 && graph.edge_count() < edges; ++piece) {
            direction = bent(direction, 0.15);
            graph.nodes.push_back({"n" + std::to_string(graph.node_count()),
                                   graph.nodes[node].position + 15 * size * direction});
            const char* label = level < 2 ? "trunk" : level < 4 ? "thick" : level < 7 ? "medium" : "thin";
            graph.edges.push_back({node, graph.node_count() - 1, label, 7 * std::pow(0.74, level)});
            node = graph.node_count() - 1;
        }
        const Vec3 aside = bent(Vec3::Zero(), 1);
        for (const double side : {-0.9, 0.9}) {
            buds.push_back({node, (direction + side * aside).normalized(), level + 1});
        }
    }
    return graph;
}

Path file_with(const Graph& graph, const std::string& name) {
    static const QTemporaryDir folder;
    Path file = Path(folder.path().toStdString()) / name;
    save_graph(file, graph);
    return file;
}

} // namespace ramify
