#pragma once

#include "core/model/torch_module.h"
#include "core/training/checkpoint.h"
#include "core/training/data_set.h"

#include <stop_token>

namespace ramify {

struct TrainOptions {
    Path data;
    Path validation; ///< When empty, a part of `data` is held out.
    Path out;
    std::optional<RuleSet> rules; ///< When empty, rules are proposed from the data.
    std::optional<Model> start;   ///< Goes on from this model's weights, not from random ones.
    double minutes = 20;
    double edge_share = 0.6; ///< Of the time; the coordinate network gets the rest.
    EdgeNoise edge_noise = EdgeNoise::deletion;
    std::uint64_t seed = 0;
    Device device = Device::automatic;
    int threads = 1;
    std::string credit; ///< For the card.
    std::string command;
};

struct TrainProgress {
    double fraction = 0;
    bool validated = false; ///< The validation losses are new, and the files have just been saved.
    std::array<StageRecord, 2> records;
};

struct TrainWatcher {
    std::stop_token stop;
    Notify on_message = [](const std::string&) {};
    std::function<void(const TrainProgress&)> on_progress = [](const TrainProgress&) {};
};

/// Trains both networks. `out` always holds the weights with the best validation loss so far, and a
/// checkpoint lies beside it until the run ends, so that the same call picks up after a stop or a kill.
/// Returns false if it was stopped. Throws Error.
bool train(const TrainOptions& options, const TrainWatcher& watcher = {});

} // namespace ramify
