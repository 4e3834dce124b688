#pragma once

#include "ui/viewport/scene.h"

#include <QImage>
#include <QPalette>

namespace ramify {

class Camera;

/// A link's confidence, written beside it.
struct Tag {
    QPoint corner; ///< Its top left, in the window.
    int percent = 0;

    bool operator==(const Tag&) const = default;
};

/// What is drawn in front of the scene, and can change without the scene being drawn again.
struct Overlay {
    std::vector<Capsule> capsules;
    std::vector<Tag> tags;

    bool operator==(const Overlay&) const = default;
};

/// What a tool is about to do.
struct Preview {
    std::vector<Capsule> capsules;
    QRectF box; ///< In the window.
};

/// A selection with more edges and nodes than this is marked in the scene instead.
bool fits_overlay(const Selection& selection);

/// The offered links, each with its tag where there is room, the selection, what is under the pointer, and
/// the preview.
Overlay overlay_of(const Scene& scene, const Camera& camera, const Selection& selection,
                   const Selection& hovered, const Preview& preview);

QSize tag_size();

/// The tags from 0% to 100%, one below the other in rows of equal height, at `density` times their size.
QImage paint_tags(const QPalette& palette, double density);

} // namespace ramify
