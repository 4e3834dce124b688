#pragma once

#include "core/model/denoiser.h"
#include "core/model/features.h"

#include <algorithm>

// Reading the edge network's answers.
namespace ramify {

struct Prediction {
    Arcs ends; ///< Of each row.
    Rows rows;
};

inline Prediction predict(const Denoiser& denoiser, const Skeleton& skeleton, const EdgeQuestion& question) {
    EdgeInput input;
    append_edge_input(input, skeleton, question, denoiser.model().anatomy.label_count());
    Rows rows = denoiser.networks().edges(input);
    return {std::move(input.pair_ends), std::move(rows)};
}

inline double edge_chance(std::span<const float> row) {
    return 1 / (1 + std::exp(-double{row[edge_output::logit]}));
}

inline int likeliest_label(std::span<const float> row, int label_count) {
    const std::span<const float> logits = row.subspan(edge_output::first_label, label_count);
    return static_cast<int>(std::ranges::max_element(logits) - logits.begin());
}

/// Given that the pair is an edge.
inline std::vector<double> label_chances(std::span<const float> row, int label_count) {
    const std::span<const float> logits = row.subspan(edge_output::first_label, label_count);
    const double largest = std::ranges::max(logits);
    std::vector<double> chances;
    double sum = 0;
    for (const float logit : logits) {
        sum += chances.emplace_back(std::exp(logit - largest));
    }
    for (double& chance : chances) {
        chance /= sum;
    }
    return chances;
}

} // namespace ramify
