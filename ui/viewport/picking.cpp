#include "ui/viewport/picking.h"

#include "ui/viewport/camera.h"
#include "ui/viewport/scene.h"

#include <QVector2D>

#include <algorithm>
#include <cmath>

namespace ramify {
namespace {

constexpr float tolerance = 6; // Pixels.

struct Hit {
    float miss = tolerance; ///< Pixels from the capsule's outline; 0 inside it.
    float nearness = 0;
    float along = 0;  ///< From 0 at the capsule's start to 1 at its end.
    float length = 0; ///< Of the capsule's axis, in pixels.

    bool beats(const Hit& other) const {
        return miss == other.miss ? nearness > other.nearness : miss < other.miss;
    }
};

Hit aim(QVector3D start, QVector3D end, float radius, QVector2D pointer) {
    const QVector2D axis(end - start);
    const float projection = QVector2D::dotProduct(pointer - QVector2D(start), axis);
    const float along = axis.isNull() ? 0.5F : std::clamp(projection / axis.lengthSquared(), 0.0F, 1.0F);
    const QVector3D closest = start + along * (end - start);
    const float distance = pointer.distanceToPoint(QVector2D(closest));
    const float height = std::sqrt(std::max(radius * radius - distance * distance, 0.0F));
    return {std::max(distance - radius, 0.0F), closest.z() + height, along, axis.length()};
}

} // namespace

Selection pick(const Graph& graph, const Scene& scene, const Camera& camera, QPointF point) {
    const QMatrix4x4 to_pixels = camera.to_pixels();
    const float scale = camera.pixels_per_unit();
    const QVector2D pointer = camera.from_window(point);
    Hit best;
    int found = none;
    for (int index = 0; index < std::ssize(scene.capsules); ++index) {
        if (scene.joints[index]) {
            continue;
        }
        const Capsule& capsule = scene.capsules[index];
        const Hit hit =
            aim(to_pixels.map(capsule.start), to_pixels.map(capsule.end), scale * capsule.radius, pointer);
        if (hit.beats(best)) {
            best = hit;
            found = index;
        }
    }
    if (found == none) {
        return {};
    }
    if (found >= scene.edge_count) {
        return {.nodes = {found - scene.edge_count}};
    }
    const int end = best.along < 0.5F ? graph.edges[found].source : graph.edges[found].target;
    const float from_end = pointer.distanceToPoint(QVector2D(to_pixels.map(scene.node(end).start)));
    return from_end < std::min(tolerance, best.length / 4) ? Selection{.nodes = {end}}
                                                           : Selection{.edges = {found}};
}

} // namespace ramify
