#include "core/sampling/coordinates.h"

#include "core/model/features.h"

namespace ramify {
namespace {

/// Steps crowd towards little noise, where the detail is decided (Karras et al. 2022).
NoiseLevel level_at(CoordinateSchedule schedule, int step) {
    constexpr float power = 7;
    const float root =
        std::lerp(std::pow(schedule.first_ratio, 1 / power), std::pow(2 * NoiseLevel::least, 1 / power),
                  static_cast<float>(step) / (schedule.steps - 1));
    return {std::pow(root, power)};
}

} // namespace

// The second-order multistep solver for the reverse process, SDE-DPM-Solver++ (Lu et al. 2022).
void denoise_coordinates(const Denoiser& denoiser, Skeleton& skeleton, const std::vector<Role>& roles,
                         CoordinateSchedule schedule, Random& random,
                         const std::function<void(NoiseLevel)>& on_step) {

    NoiseLevel level = level_at(schedule, 0);

    std::vector<Point> earlier_clean(skeleton.points.size(), Point::Zero());
    float earlier_stride = 0;
    for (int step = 0; step < schedule.steps; ++step) {

        CoordinateInput input;
        append_coordinate_input(input, skeleton, roles, level, denoiser.model().anatomy.label_count());
        const Rows velocities = denoiser.networks().velocities(input);

        const bool last = step + 1 == schedule.steps;
        const NoiseLevel next = last ? NoiseLevel{0} : level_at(schedule, step + 1);
        const float stride = last ? 0 : std::log(level.ratio / next.ratio);
        const float kept = last ? 0 : std::exp(-2 * stride);
        const float fresh = next.ratio * std::sqrt(-std::expm1(-2 * stride));
        const float lead = step == 0 ? 0 : stride / (2 * earlier_stride);
        for (int node = 0; node < skeleton.node_count(); ++node) {
            Point& point = skeleton.points[node];
            const Point clean = level.clean(point, Point(velocities.row(node).data()));
            const Point aim = clean + lead * (clean - earlier_clean[node]);
            point = next.signal * (kept * point / level.signal + (1 - kept) * aim + fresh * random.normal3());
            earlier_clean[node] = clean;
        }
        earlier_stride = stride;
        level = next;
        on_step(level);
    }
}

} // namespace ramify
