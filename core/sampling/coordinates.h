#pragma once

#include "core/model/denoiser.h"
#include "core/model/random.h"
#include "core/model/skeleton.h"

#include <functional>

namespace ramify {

struct CoordinateSchedule {
    float first_ratio; ///< Of noise to signal; see NoiseLevel.
    int steps;
};

/// Noises the skeleton's points to the schedule's first level and denoises them again, given their roles
/// and any links. Calls `on_step` with the noise that is left: once at the start, and after each step.
void diffuse_coordinates(const Denoiser& denoiser, Skeleton& skeleton, const std::vector<Role>& roles,
                         CoordinateSchedule schedule, Random& random,
                         const std::function<void(float)>& on_step);

} // namespace ramify
