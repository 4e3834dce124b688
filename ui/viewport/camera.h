#pragma once

#include <QMatrix4x4>
#include <QSizeF>

#include <span>

namespace ramify {

struct Capsule;

/// Where the patient is seen from, in degrees.
struct Direction {
    float azimuth = 0;   ///< 0 from the front, 90 from the patient's left.
    float elevation = 0; ///< 90 from above.

    bool operator==(const Direction&) const = default;
};

/// A parallel projection that turns about the patient's long axis, so that the head stays up.
class Camera {
public:
    void resize(QSizeF size) { size_ = size.expandedTo({1, 1}); }
    QSizeF size() const { return size_; }

    /// What a graph's coordinates are multiplied by to give LPS.
    void set_axis_signs(QVector3D signs) { signs_ = signs; }
    void look_from(Direction direction) { direction_ = direction; }

    /// Centres these and lets them take the fraction `fill` of the view, whatever its size.
    void frame(std::span<const Capsule> capsules, float fill);

    /// Shows `factor` times as much, without forgetting the zoom.
    void stand_back(float factor) { distance_ = factor; }

    /// Drags and points are in the window's pixels.
    void turn(QPointF drag);
    void pan(QPointF drag);
    void zoom(float factor, QPointF fixed_point);

    /// From a graph's coordinates to pixels from the view's middle: y up, z towards the viewer.
    QMatrix4x4 to_pixels() const;
    QMatrix4x4 rotation() const;
    float pixels_per_unit() const;

    /// Between those pixels and the window's, which start at the top left.
    QVector2D from_window(QPointF point) const;
    QPointF to_window(QVector3D position) const;

private:
    QSizeF size_{1, 1};
    QVector3D signs_{1, 1, 1};
    Direction direction_;
    QVector3D target_;
    QSizeF field_{1, 1}; ///< The least that the view spans, in the graph's unit.
    float zoom_ = 1;
    float distance_ = 1;
};

} // namespace ramify
