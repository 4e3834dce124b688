#include "core/model/weights.h"

#include "core/model/architecture.h"
#include "core/model/features.h"
#include "core/model/random.h"

namespace ramify {
namespace {

/// Runs a forward pass on widths alone, to list the layers that it takes.
struct ShapeOps {
    using Tensor = int;

    Weights& layers;

    static int load(const Rows& rows) { return rows.width; }
    int linear(int x, int width, auto... /*terms*/) { return layers.emplace_back(Layer{x, width}).outputs; }
    int hidden(int x, int width, auto... /*terms*/) { return linear(x, width); }
    static int norm(int x) { return x; }
    static int scale(int x, const Rows& /*factors*/) { return x; }
    static int columns(int /*x*/, int /*first*/, int count) { return count; }
    static int concat(auto... parts) { return (parts + ...); }
    static int gather(int x, const std::vector<int>& /*rows*/) { return x; }
    static int scatter(int x, const std::vector<int>& /*rows*/, int /*count*/) { return x; }
    static int attend(int /*x*/, const CoordinateInput& /*input*/) {
        return attention::heads * attention::output;
    }
};

} // namespace

NetworkWeights layer_shapes(int label_count) {
    const Skeleton stick{{Point::Zero(), Point::Ones()}, {{0, 1, 0}}};
    CoordinateInput coordinate_input;
    append_coordinate_input(coordinate_input, stick, stick.roles(), {1}, label_count);
    EdgeInput edge_input;
    append_edge_input(edge_input, stick, {}, label_count);

    NetworkWeights shapes{label_count};
    ShapeOps coordinate_ops{shapes.coordinates};
    coordinate_network(coordinate_ops, coordinate_input);
    ShapeOps edge_ops{shapes.edges};
    edge_network(edge_ops, edge_input, label_count);
    return shapes;
}

NetworkWeights initial_weights(int label_count, std::uint64_t seed) {
    NetworkWeights weights = layer_shapes(label_count);
    Random random(seed);
    for (Weights* network : {&weights.coordinates, &weights.edges}) {
        for (Layer& layer : *network) {
            const float spread = (&layer == &network->back() ? 0.05F : 0.8F) / std::sqrt(layer.inputs + 0.0F);
            for (int i = 0; i < layer.inputs * layer.outputs; ++i) {
                layer.values.push_back(spread * random.normal());
            }
            layer.values.resize(layer.values.size() + layer.outputs);
        }
    }
    return weights;
}

} // namespace ramify
