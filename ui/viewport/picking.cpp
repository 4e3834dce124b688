#include "ui/viewport/picking.h"

#include "ui/viewport/camera.h"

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

/// Keeps the capsule that the pointer is most clearly on.
struct Aim {
    const Projection& project;
    QPointF point;
    Hit best;
    int found = none;

    void consider(const Capsule& capsule, int index) {
        if (capsule.opacity > 0 && project.comes_near(capsule, {point, point})) {
            const Hit hit = aim(project(capsule.start), project(capsule.end),
                                project.scale() * capsule.radius, QVector2D(point));
            if (hit.beats(best)) {
                best = hit;
                found = index;
            }
        }
    }

    /// Whether the pointer is on the centre of the nearer end of the capsule that was found.
    bool on_end_of(const Capsule& capsule) const {
        const QVector2D end(project(best.along < 0.5F ? capsule.start : capsule.end));
        return end.distanceToPoint(QVector2D(point)) < std::min(tolerance, best.length / 4);
    }
};

} // namespace

Picked pick(const Graph& graph, const Scene& scene, const Camera& camera, QPointF point) {
    const Projection project(camera);
    Aim solid{project, point};
    for (int index = 0; index < std::ssize(scene.capsules); ++index) {
        if (!scene.joints[index]) {
            solid.consider(scene.capsules[index], index);
        }
    }
    Aim ghost{project, point};
    for (int link = 0; link < std::ssize(scene.links); ++link) {
        ghost.consider(scene.links[link].capsule, link);
    }
    // Links are drawn in front of everything.
    if (ghost.found != none && ghost.best.miss <= solid.best.miss &&
        !ghost.on_end_of(scene.links[ghost.found].capsule)) {
        return {{.links = {ghost.found}}};
    }
    if (solid.found == none) {
        return {};
    }
    if (solid.found >= scene.edge_count) {
        return {{.nodes = {solid.found - scene.edge_count}}};
    }
    if (const Edge& edge = graph.edges[solid.found]; solid.on_end_of(scene.capsules[solid.found])) {
        return {{.nodes = {solid.best.along < 0.5F ? edge.source : edge.target}}};
    }
    return {{.edges = {solid.found}}, solid.best.along};
}

Selection pick(const Graph& graph, const Scene& scene, const Camera& camera, const QRectF& box) {
    const Projection project(camera);
    const auto inside = [&](const Capsule& capsule) {
        return box.contains(project(capsule.start).toPointF()) &&
               box.contains(project(capsule.end).toPointF());
    };
    Selection boxed;
    for (int index = 0; index < std::ssize(scene.capsules); ++index) {
        if (const int node = index - scene.edge_count; inside(scene.capsules[index])) {
            (node < 0 ? boxed.edges : boxed.nodes).push_back(node < 0 ? index : node);
        }
    }
    for (int link = 0; link < std::ssize(scene.links); ++link) {
        if (inside(scene.links[link].capsule)) {
            boxed.links.push_back(link);
        }
    }
    return shown_of(std::move(boxed), graph, scene);
}

Selection shown_of(Selection selection, const Graph& graph, const Scene& scene) {
    std::vector<bool> holds_hidden(graph.nodes.size());
    for (int e = 0; e < graph.edge_count(); ++e) {
        if (scene.capsules[e].opacity == 0) {
            holds_hidden[graph.edges[e].source] = holds_hidden[graph.edges[e].target] = true;
        }
    }
    std::erase_if(selection.edges, [&](int edge) { return scene.capsules[edge].opacity == 0; });
    std::erase_if(selection.nodes, [&](int node) -> bool { return holds_hidden[node]; });
    return selection;
}

} // namespace ramify
