#pragma once

#include <QColor>
#include <QMatrix4x4>
#include <QVector3D>

#include <span>
#include <vector>

namespace ramify {

class LabelColors;
class Playback;
struct Graph;
struct Selection;
struct Violation;

/// Patterns that tell a state without relying on colour. They combine, and capsule.frag draws them.
enum Mark {
    outlined = 1, ///< Selected, or involved in the step that is shown.
    striped = 2,  ///< Part of a clash.
    dashed = 4,   ///< Rejected.
};

/// A tube with round ends; a sphere if they coincide. Laid out as capsule.vert reads it.
struct Capsule {
    QVector3D start;
    float radius = 0;
    QVector3D end;
    float marks = 0;
    QVector3D color;
    float opacity = 1;

    void mark(Mark added) { marks = static_cast<float>(static_cast<int>(marks) | added); }
};

/// What the view draws: a capsule for each edge, then for each node, then for each rejected edge.
struct Scene {
    std::vector<Capsule> capsules;
    int edge_count = 0;
    std::vector<bool> joints; ///< By capsule: whether it is a node that an edge reaches.

    Capsule& node(int index) { return capsules[edge_count + index]; }
    const Capsule& node(int index) const { return capsules[edge_count + index]; }
};

/// Marks the violations that lie at one place. Loose fragments would cover the view in stripes.
Scene scene_of(const Graph& graph, const std::vector<Violation>& violations, const LabelColors& colors);

/// The step that is being played, with its growing, rejected and relabelled edges.
Scene scene_of(const Playback& playback, const LabelColors& colors);

void mark_selection(Scene& scene, const Selection& selection);

struct Box {
    QVector3D centre;
    QVector3D size;
};

/// The box around capsules after `rotation` has turned them.
Box box_around(std::span<const Capsule> capsules, const QMatrix4x4& rotation = {});

inline QVector3D to_vector(const QColor& color) {
    return {color.redF(), color.greenF(), color.blueF()};
}

} // namespace ramify
