#pragma once

#include "core/io/safetensors.h"
#include "core/model/model.h"

#include <functional>

// The parts of a model file, which training checkpoints extend.
namespace ramify {

Safetensors pack(const Model& model);
Model unpack(const Safetensors& file);

/// Layer i of the weights is the tensor "NAME.i".
void pack_weights(Safetensors& file, const std::string& name, const Weights& weights);
Weights unpack_weights(const Safetensors& file, const std::string& name, Weights shapes);

/// Calls `use` on the file's content, and turns whatever is wrong with it into an Error that names the file.
void read_model_file(const Path& path, const std::function<void(const Safetensors&)>& use);

} // namespace ramify
