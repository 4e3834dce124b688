#include "core/training/checkpoint.h"

#include "core/graph/error.h"
#include "core/model/model_file.h"

#include <nlohmann/json.hpp>

namespace ramify {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StageRecord, steps, seconds, training_loss, validation_loss,
                                   best_validation_loss)

Path checkpoint_path(const Path& model) {
    return model.string() + ".checkpoint";
}

Checkpoint load_checkpoint(const Path& path) {
    Checkpoint checkpoint;
    read_model_file(path, [&](const Safetensors& file) {
        checkpoint.best = unpack(file);
        if (!file.metadata.contains("training")) {
            throw Error("it is not a checkpoint");
        }
        const auto training = nlohmann::json::parse(file.metadata.at("training"));
        training.at("recipe").get_to(checkpoint.recipe);
        training.at("records").get_to(checkpoint.records);
        for (std::size_t s = 0; s < stage_names.size(); ++s) {
            const Weights& shapes =
                s == 0 ? checkpoint.best.weights.coordinates : checkpoint.best.weights.edges;
            checkpoint.weights[s] = unpack_weights(file, std::string("latest.") + stage_names[s], shapes);
            checkpoint.momentum[s] = unpack_weights(file, std::string("momentum.") + stage_names[s], shapes);
        }
    });
    return checkpoint;
}

void save_checkpoint(const Path& path, const Checkpoint& checkpoint) {
    Safetensors file = pack(checkpoint.best);
    file.metadata["training"] =
        nlohmann::json{{"recipe", checkpoint.recipe}, {"records", checkpoint.records}}.dump();
    for (std::size_t s = 0; s < stage_names.size(); ++s) {
        pack_weights(file, std::string("latest.") + stage_names[s], checkpoint.weights[s]);
        pack_weights(file, std::string("momentum.") + stage_names[s], checkpoint.momentum[s]);
    }
    write_file(path, file.serialise());
}

} // namespace ramify
