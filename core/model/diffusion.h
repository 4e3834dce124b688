#pragma once

#include <cmath>

// The two noising processes, as training applies them and sampling undoes them.
namespace ramify {

/// Gaussian diffusion of coordinates, indexed by the ratio of noise to signal: x = signal·clean + noise·ε.
/// The network predicts the velocity, which unlike ε stays well scaled at every level.
struct NoiseLevel {
    static constexpr float least = 0.01F;
    static constexpr float most = 40;

    float ratio;
    float signal = 1 / std::sqrt(1 + ratio * ratio);
    float noise = ratio * signal;

    template <class Point>
    Point noised(const Point& clean, const Point& epsilon) const {
        return signal * clean + noise * epsilon;
    }

    template <class Point>
    Point velocity(const Point& clean, const Point& epsilon) const {
        return signal * epsilon - noise * clean;
    }

    template <class Point>
    Point clean(const Point& noised, const Point& velocity) const {
        return signal * noised - noise * velocity;
    }
};

/// What noising does to an edge. Uniform noise, which gives pairs random states, is the paper's baseline.
enum class EdgeNoise { deletion, uniform };

/// Edge-deletion diffusion on a linear schedule: the chance that an edge is still there at `time`, which
/// runs from 0 (the clean graph) to 1 (no edges). An edge that stays keeps its label.
constexpr double survival_chance(double time) {
    return 1 - time;
}

/// The posterior: the chance that a pair absent at `time` is present at the `earlier` time, given the chance
/// that it is an edge of the clean graph. A pair that is present stays so.
constexpr double insertion_chance(double time, double earlier, double edge_chance) {
    return edge_chance * (survival_chance(earlier) - survival_chance(time)) / (1 - survival_chance(time));
}

/// Uniform noise on the same schedule: the chance that a pair in one of `states` states at the `earlier`
/// time is in a given state at `time`, which is either the `same` state or not.
constexpr double uniform_transition(double earlier, double time, bool same, int states) {
    const double kept = survival_chance(time) / survival_chance(earlier);
    return (same ? kept : 0) + (1 - kept) / states;
}

} // namespace ramify
