#pragma once

#include "ui/document/document.h"

#include <QRectF>

namespace ramify {

class Camera;
struct Scene;

struct Picked {
    Selection item;   ///< One node, edge or offered link, or nothing.
    double along = 0; ///< From 0 at an edge's source to 1 at its target.
};

/// What `scene` shows of `graph` at a point of the window; or else what lies within a few pixels. A joint is
/// picked only near its centre, so that short, thick edges stay within reach.
Picked pick(const Graph& graph, const Scene& scene, const Camera& camera, QPointF point);

/// What is shown wholly inside a box of the window, at any depth.
Selection pick(const Graph& graph, const Scene& scene, const Camera& camera, const QRectF& box);

/// The selection without what is hidden, and without the nodes that hidden edges hang on.
Selection shown_of(Selection selection, const Graph& graph, const Scene& scene);

} // namespace ramify
