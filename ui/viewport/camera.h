#pragma once

#include "ui/viewport/scene.h"

#include <QRectF>

#include <array>

namespace ramify {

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

    /// Takes a place `fraction` of the way between those of two cameras that look the same way.
    void move_between(const Camera& start, const Camera& goal, float fraction);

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

    /// The window's pixels start at its top left.
    QPointF to_window(QVector3D position) const;

    /// The position that shows at `point` and is as far from the viewer as `beside`.
    QVector3D position_at(QPointF point, QVector3D beside) const;

    /// The step, parallel to the screen, that shows as `drag`.
    QVector3D shift_for(QPointF drag) const;

private:
    QSizeF size_{1, 1};
    QVector3D signs_{1, 1, 1};
    Direction direction_;
    QVector3D target_;
    QSizeF field_{100, 100}; ///< The least that the view spans, in the graph's unit.
    float zoom_ = 1;
    float distance_ = 1;
};

/// A camera's mapping to the window, with z towards the viewer, made quick for use on every capsule.
class Projection {
public:
    explicit Projection(const Camera& camera);

    QVector3D operator()(QVector3D position) const {
        return origin_ + position.x() * axes_[0] + position.y() * axes_[1] + position.z() * axes_[2];
    }

    float scale() const { return scale_; }

    /// False only if the capsule, with its outline, is clear of the box.
    bool comes_near(const Capsule& capsule, const QRectF& box) const {
        const QVector3D a = (*this)(capsule.start);
        const QVector3D b = (*this)(capsule.end);
        const float reach = scale_ * capsule.radius + 8;
        return std::min(a.x(), b.x()) - reach < box.right() && std::max(a.x(), b.x()) + reach > box.left() &&
               std::min(a.y(), b.y()) - reach < box.bottom() && std::max(a.y(), b.y()) + reach > box.top();
    }

private:
    QVector3D origin_;
    std::array<QVector3D, 3> axes_;
    float scale_;
};

} // namespace ramify
