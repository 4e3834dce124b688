#pragma once

#include "core/model/random.h"
#include "core/model/skeleton.h"
#include "core/model/torch_module.h"

// Each function harms a whole skeleton of size 1 in one way, and adds it to the batch with the answers.
namespace ramify {

/// Links deleted, with every node's role known. Generated points never quite suit their roles, so a share of
/// the nodes is `misplaced`, and the network learns to leave a place open when nothing near can fill it.
void add_generation_example(EdgeBatch& batch, Skeleton skeleton, double misplaced, Random& random);

/// Links deleted, broken or lost at their roots, or nothing wrong at all, and no word on which.
void add_completion_example(EdgeBatch& batch, Skeleton skeleton, Random& random);

/// Most or all labels hidden.
void add_labelling_example(EdgeBatch& batch, Skeleton skeleton, Random& random);

/// The paper's Uniform baseline: candidate pairs take random states.
void add_uniform_example(EdgeBatch& batch, const Skeleton& skeleton, Random& random);

} // namespace ramify
