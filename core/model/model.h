#pragma once

#include "core/io/files.h"
#include "core/model/anatomy.h"
#include "core/model/diffusion.h"
#include "core/model/weights.h"
#include "core/rules/rule_set.h"

namespace ramify {

/// Where a model comes from.
struct Card {
    std::string data;                  ///< What it was trained on, with the credit.
    std::vector<std::string> commands; ///< The `ramify train` commands that made it, in order.
    double training_minutes = 0;
};

struct Model {
    RuleSet rules;
    Card card;
    Anatomy anatomy;
    NetworkWeights weights;
    EdgeNoise edge_noise = EdgeNoise::deletion;
};

inline constexpr Presets model_presets{"models", ".safetensors", "model"};

/// Reads a shipped model or a file, and runs none of its content. Throws Error with the file and the cause.
Model load_model(const std::string& name_or_path);

void save_model(const Path& path, const Model& model);

} // namespace ramify
