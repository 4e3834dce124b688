#pragma once

#include <QColor>
#include <QMatrix4x4>
#include <QSet>
#include <QVector3D>

#include <span>
#include <vector>

namespace ramify {

class Document;
class LabelColors;
class Playback;
struct Selection;

/// Patterns that tell a state without relying on colour. They combine, and capsule.frag draws them.
enum Mark {
    outlined = 1,      ///< Selected, or involved in the step that is shown.
    striped = 2,       ///< Part of a clash.
    dashed = 4,        ///< Rejected.
    ghostly = 8,       ///< Not in the graph yet.
    pointed = 16,      ///< Under the pointer.
    drawn_in_ink = 32, ///< A plain line.
};

/// A tube with round ends; a sphere if they coincide. Laid out as capsule.vert reads it.
struct Capsule {
    QVector3D start;
    float radius = 0;
    QVector3D end;
    float marks = 0;
    QVector3D color;
    float opacity = 1; ///< 0 for what is hidden.

    bool has(Mark wanted) const { return (static_cast<int>(marks) & wanted) != 0; }
    void mark(int added) { marks = static_cast<float>(static_cast<int>(marks) | added); }
    bool operator==(const Capsule&) const = default;
};

struct Box {
    QVector3D centre;
    QVector3D size;
};

/// What the view draws.
struct Scene {
    struct Offer {
        Capsule capsule;
        int percent = 0;
    };

    std::vector<Capsule> capsules; ///< One for each edge, then for each node, then for each rejected edge.
    int edge_count = 0;
    std::vector<bool> joints; ///< By capsule: whether it is a node that an edge reaches.
    std::vector<Offer> links;
    Box box;                ///< Around the nodes.
    float plain_radius = 1; ///< For whatever has no radius of its own.

    Capsule& node(int index) { return capsules[edge_count + index]; }
    const Capsule& node(int index) const { return capsules[edge_count + index]; }

    /// Of the edges and the nodes, in `capsules`.
    std::vector<int> indices_of(const Selection& items) const;

    /// Of the links too, and none of them hidden.
    std::vector<Capsule> capsules_of(const Selection& items) const;
};

/// Marks the violations that lie at one place; loose fragments would cover the view in stripes. `colors` are
/// those of the document's graph. `spare` only lends its memory.
Scene scene_of(const Document& document, const LabelColors& colors, const QSet<QString>& hidden_labels,
               Scene spare = {});

/// The step that is being played, with its growing, rejected and relabelled edges.
Scene scene_of(const Playback& playback, const LabelColors& colors, Scene spare = {});

void scale_radii(Scene& scene, float factor);
void mark_selection(Scene& scene, const Selection& selection);

/// The box around the capsules that show, after `rotation` has turned them.
Box box_around(std::span<const Capsule> capsules, const QMatrix4x4& rotation = {});

inline QVector3D to_vector(const QColor& color) {
    return {color.redF(), color.greenF(), color.blueF()};
}

/// From one of Eigen's vectors.
template <class Vector>
QVector3D to_floats(const Vector& vector) {
    return {static_cast<float>(vector.x()), static_cast<float>(vector.y()), static_cast<float>(vector.z())};
}

} // namespace ramify
