#include "core/sampling/prediction.h"
#include "core/sampling/stage.h"

#include <map>

namespace ramify {
namespace {

/// Draws a pair's label at the `earlier` time from the posterior, averaged over the predicted clean state.
int draw_earlier(std::span<const float> row, int label, double time, double earlier, int label_count,
                 Random& random) {
    const int states = label_count + 1; // State 0 is no edge.
    std::vector<double> clean = label_chances(row, label_count);
    const double chance = edge_chance(row);
    for (double& share : clean) {
        share *= chance;
    }
    clean.insert(clean.begin(), 1 - chance);
    std::vector<double> weights(states);
    for (int state = 0; state < states; ++state) {
        for (int origin = 0; origin < states; ++origin) {
            weights[state] += clean[origin] * uniform_transition(0, earlier, origin == state, states) /
                              uniform_transition(0, time, origin == label + 1, states);
        }
        weights[state] *= uniform_transition(earlier, time, state == label + 1, states);
    }
    return random.weighted(weights) - 1;
}

/// Brings the run's graph to the given label for each pair.
void show(const Stage& stage, const std::map<Pair, int>& labels) {
    const auto name = [&](int label) { return stage.anatomy().labels[label].name; };
    const Graph& graph = stage.run.graph();
    std::map<Pair, int> missing = labels;
    Removal removal;
    for (int e = 0; e < graph.edge_count(); ++e) {
        const auto wanted = missing.find({graph.edges[e].source, graph.edges[e].target});
        if (wanted->second != none && name(wanted->second) == graph.edges[e].label) {
            missing.erase(wanted);
        } else {
            removal.edges.push_back(e);
        }
    }
    if (!removal.edges.empty()) {
        stage.run.take({Act::edges, std::move(removal)});
    }
    for (const auto& [pair, label] : missing) {
        if (label != none) {
            stage.run.take(
                {Act::edges, Proposal{.edge = {pair.first, pair.second, name(label)}, .accepted = true}});
        }
    }
}

} // namespace

void diffuse_edges_uniformly(const Stage& stage, int steps) {
    const int label_count = stage.anatomy().label_count();
    Skeleton skeleton = stage.linker().skeleton();
    EdgeQuestion question{candidate_pairs(skeleton.points)};
    std::map<Pair, int> labels;
    for (const Pair& pair : question.pairs) {
        labels[pair] = stage.random.below(label_count + 1) - 1;
    }
    for (int step = steps; step > 0; --step) {
        stage.run.pause_point();
        show(stage, labels);
        skeleton.links.clear();
        for (const auto& [pair, label] : labels) {
            if (label != none) {
                skeleton.links.push_back({pair.first, pair.second, label});
            }
        }
        question.uniform_time = static_cast<float>(step) / steps;
        const auto [ends, rows] = predict(stage.denoiser, skeleton, question);
        for (int row = 0; row < rows.count(); ++row) {
            int& label = labels[std::minmax(ends.from[row], ends.to[row])];
            label = draw_earlier(rows.row(row), label, 1.0 * step / steps, (step - 1.0) / steps, label_count,
                                 stage.random);
        }
    }
    show(stage, labels);
}

} // namespace ramify
