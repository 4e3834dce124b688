#pragma once

#include "core/model/denoiser.h"
#include "core/model/diffusion.h"
#include "core/model/random.h"
#include "core/model/skeleton.h"

#include <functional>

namespace ramify {

struct CoordinateSchedule {
    float first_ratio; ///< Of noise to signal; see NoiseLevel.
    int steps;
};

inline constexpr int usual_point_steps = 16;
inline constexpr CoordinateSchedule refinement_schedule{0.2F, 8};

/// Denoises the skeleton's points from the schedule's first level, given their roles and any links. Calls
/// `on_step` after each step with the noise that is left.
void denoise_coordinates(const Denoiser& denoiser, Skeleton& skeleton, const std::vector<Role>& roles,
                         CoordinateSchedule schedule, Random& random,
                         const std::function<void(NoiseLevel)>& on_step);

} // namespace ramify
