#pragma once

#include "core/model/model.h"

#include <array>
#include <limits>

namespace ramify {

/// How far the training of one network has come.
struct StageRecord {
    std::uint64_t steps = 0;
    double seconds = 0;
    double training_loss = 0; ///< A running mean.
    double validation_loss = 0;
    double best_validation_loss = std::numeric_limits<float>::max();
};

/// The two networks, in the order of the arrays that describe them.
inline constexpr std::array stage_names{"coordinates", "edges"};

/// All that an interrupted training run needs to go on.
struct Checkpoint {
    std::string recipe; ///< Stands for the data and the options; another run must not pick this one up.
    Model best;
    std::array<StageRecord, 2> records;
    std::array<Weights, 2> weights;
    std::array<Weights, 2> momentum;
};

/// Where the checkpoint of the model being trained at `model` lies.
Path checkpoint_path(const Path& model);

Checkpoint load_checkpoint(const Path& path);
void save_checkpoint(const Path& path, const Checkpoint& checkpoint);

} // namespace ramify
