#pragma once

#include "ui/document/document.h"

#include <QPointF>

namespace ramify {

class Camera;
struct Scene;

/// The edge or node of `graph`, drawn as `scene`, at a point of the window; or else one within a few pixels.
/// A joint is picked only near its centre, so that short, thick edges stay within reach.
Selection pick(const Graph& graph, const Scene& scene, const Camera& camera, QPointF point);

} // namespace ramify
