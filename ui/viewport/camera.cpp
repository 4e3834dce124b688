#include "ui/viewport/camera.h"

#include <algorithm>
#include <cmath>

namespace ramify {

void Camera::frame(std::span<const Capsule> capsules, float fill) {
    const Box box = box_around(capsules, rotation());
    if (box.size.isNull()) {
        return;
    }
    target_ = rotation().transposed().map(box.centre);
    field_ = QSizeF(box.size.x(), box.size.y()).expandedTo({1e-12, 1e-12}) / fill;
    zoom_ = distance_ = 1;
}

void Camera::move_between(const Camera& start, const Camera& goal, float fraction) {
    target_ = (1 - fraction) * start.target_ + fraction * goal.target_;
    field_ = goal.field_;
    zoom_ = std::pow(start.pixels_per_unit() / goal.pixels_per_unit(), 1 - fraction);
}

void Camera::turn(QPointF drag) {
    constexpr float degrees_per_pixel = 0.4F;
    direction_.azimuth -= degrees_per_pixel * static_cast<float>(drag.x());
    direction_.elevation =
        std::clamp(direction_.elevation + degrees_per_pixel * static_cast<float>(drag.y()), -90.0F, 90.0F);
}

void Camera::pan(QPointF drag) {
    target_ -= shift_for(drag);
}

void Camera::zoom(float factor, QPointF fixed_point) {
    const QPointF offset = fixed_point - QPointF(size_.width(), size_.height()) / 2;
    pan(-offset);
    zoom_ = std::clamp(zoom_ * factor, 1e-3F, 1e3F);
    pan(offset);
}

QMatrix4x4 Camera::to_pixels() const {
    QMatrix4x4 matrix = rotation();
    matrix.scale(pixels_per_unit());
    matrix.translate(-target_);
    return matrix;
}

float Camera::pixels_per_unit() const {
    return zoom_ / distance_ *
           static_cast<float>(std::min(size_.width() / field_.width(), size_.height() / field_.height()));
}

QPointF Camera::to_window(QVector3D position) const {
    return Projection(*this)(position).toPointF();
}

QVector3D Camera::position_at(QPointF point, QVector3D beside) const {
    return beside + shift_for(point - to_window(beside));
}

QVector3D Camera::shift_for(QPointF drag) const {
    const QVector3D shift(static_cast<float>(drag.x()), static_cast<float>(-drag.y()), 0);
    return rotation().transposed().map(shift / pixels_per_unit());
}

QMatrix4x4 Camera::rotation() const {
    QMatrix4x4 matrix;
    matrix.rotate(direction_.elevation - 90, 1, 0, 0);
    matrix.rotate(-direction_.azimuth, 0, 0, 1);
    matrix.scale(signs_);
    return matrix;
}

Projection::Projection(const Camera& camera) : scale_(camera.pixels_per_unit()) {
    QMatrix4x4 matrix;
    matrix.translate(static_cast<float>(camera.size().width() / 2),
                     static_cast<float>(camera.size().height() / 2));
    matrix.scale(1, -1, 1);
    matrix *= camera.to_pixels();
    origin_ = matrix.column(3).toVector3D();
    for (int axis = 0; axis < 3; ++axis) {
        axes_[axis] = matrix.column(axis).toVector3D();
    }
}

} // namespace ramify
