#include "app/cli/batch.h"
#include "app/cli/report.h"
#include "core/graph/junction_view.h"
#include "core/graph/measures.h"
#include "core/io/rule_file.h"

#include <algorithm>

namespace ramify::cli {
namespace {

Json or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json describe_graph(const Graph& graph) {
    const Measures measures = measure(graph);
    Json bounds;
    if (const std::optional<Bounds>& box = measures.bounds) {
        bounds = {box->min.x(), box->min.y(), box->min.z(), box->max.x(), box->max.y(), box->max.z()};
    }
    std::map<std::string, int> labels;
    for (const Edge& edge : graph.edges) {
        ++labels[edge.label];
    }
    const int unlabelled = labels[""];
    labels.erase("");
    return {{"nodes", measures.nodes},
            {"edges", measures.edges},
            {"components", measures.components},
            {"cycles", measures.cycles},
            {"branches", junction_view(graph).graph.edge_count()},
            {"total_length", measures.total_length},
            {"bounds", bounds},
            {"unit", or_null(graph.unit)},
            {"space", or_null(graph.space)},
            {"unlabelled_edges", unlabelled},
            {"labels", labels}};
}

Json describe_model(const Model& model) {
    Json labels = Json::array();
    for (const LabelStatistics& label : model.anatomy.labels) {
        labels.push_back(label.name);
    }
    std::size_t weights = 0;
    for (const Weights* network : {&model.weights.coordinates, &model.weights.edges}) {
        for (const Layer& layer : *network) {
            weights += layer.values.size();
        }
    }
    return {{"rules", model.rules.name},
            {"labels", labels},
            {"node_range", model.anatomy.node_range()},
            {"unit", or_null(model.anatomy.unit)},
            {"space", or_null(model.anatomy.space)},
            {"weights", weights},
            {"data", model.card.data},
            {"commands", model.card.commands},
            {"training_minutes", std::round(10 * model.card.training_minutes) / 10}};
}

} // namespace

Status Info::run() const {
    const bool is_model = Path(file).extension() == model_presets.extension ||
                          std::ranges::count(model_presets.names(), file) > 0;
    const ReadOptions options{rules.empty() ? std::nullopt : std::optional(load_rules(rules)), mask};
    print(std::cout,
          is_model ? describe_model(load_model(file)) : describe_graph(load_and_warn(file, options)), json);
    return done;
}

} // namespace ramify::cli
