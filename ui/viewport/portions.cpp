#include "ui/viewport/portions.h"

#include "ui/viewport/camera.h"

#include <algorithm>
#include <bit>

namespace ramify {
namespace {

/// Its bulk over a random fraction that depends only on its place, so that the sample holds still while the
/// camera turns and the graph is edited.
float priority_of(const Capsule& capsule) {
    const float place = capsule.end.x() + 3 * capsule.end.y() + 7 * capsule.end.z() - capsule.start.x() / 2;
    const auto chance = static_cast<float>(1 + (std::bit_cast<std::uint32_t>(place) * 2654435761U >> 16U));
    const QVector3D axis = capsule.end - capsule.start;
    const float length = std::sqrt(QVector3D::dotProduct(axis, axis)) + capsule.radius;
    return (capsule.marks == 0 ? 1 : 1e4F) * capsule.radius * capsule.radius * length / chance;
}

} // namespace

Portions::Portions(const Scene& scene, const Camera& camera, int budget) : scene_(&scene), budget_(budget) {
    const Projection project(camera);
    const QRectF view({}, camera.size());
    const auto add_if_seen = [&](int index) {
        if (const Capsule& capsule = scene.capsules[index];
            (capsule.opacity > 0 || capsule.has(outlined)) && project.comes_near(capsule, view)) {
            seen_.emplace_back(priority_of(capsule), index);
        }
    };
    const auto plain_joint = [&](int index) {
        return scene.joints[index] && scene.capsules[index].marks == 0;
    };
    const int total = static_cast<int>(scene.capsules.size());
    seen_.reserve(total);
    for (int index = 0; index < total; ++index) {
        if (!plain_joint(index)) {
            add_if_seen(index);
        }
    }
    roomy_ = std::ssize(seen_) <= budget / 3;
    for (int index = scene.edge_count; roomy_ && index < total; ++index) {
        if (plain_joint(index)) {
            add_if_seen(index);
        }
    }
}

std::vector<Capsule> Portions::take(int portion) {
    const std::span rest = std::span(seen_).subspan(portion * budget_);
    const std::span next = rest.first(std::min<std::size_t>(budget_, rest.size()));
    std::nth_element(rest.begin(), next.end(), rest.end(), std::greater{});
    std::vector<Capsule> capsules;
    capsules.reserve(next.size());
    for (const auto& [priority, index] : next) {
        // What is selected shows even if its label is hidden, so that nothing is deleted unseen.
        if (Capsule& capsule = capsules.emplace_back(scene_->capsules[index]); capsule.opacity == 0) {
            capsule.opacity = 1;
        }
    }
    return capsules;
}

} // namespace ramify
