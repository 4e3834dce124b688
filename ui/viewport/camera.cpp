#include "ui/viewport/camera.h"

#include "ui/viewport/scene.h"

#include <QVector2D>

#include <algorithm>

namespace ramify {

void Camera::frame(std::span<const Capsule> capsules, float fill) {
    if (capsules.empty()) {
        return;
    }
    const Box box = box_around(capsules, rotation());
    target_ = rotation().transposed().map(box.centre);
    field_ = QSizeF(box.size.x(), box.size.y()).expandedTo({1e-12, 1e-12}) / fill;
    zoom_ = distance_ = 1;
}

void Camera::turn(QPointF drag) {
    constexpr float degrees_per_pixel = 0.4F;
    direction_.azimuth -= degrees_per_pixel * static_cast<float>(drag.x());
    direction_.elevation =
        std::clamp(direction_.elevation + degrees_per_pixel * static_cast<float>(drag.y()), -90.0F, 90.0F);
}

void Camera::pan(QPointF drag) {
    const QVector3D shift(static_cast<float>(drag.x()), static_cast<float>(-drag.y()), 0);
    target_ -= rotation().transposed().map(shift / pixels_per_unit());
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

QVector2D Camera::from_window(QPointF point) const {
    return QVector2D(QPointF(point.x() - size_.width() / 2, size_.height() / 2 - point.y()));
}

QPointF Camera::to_window(QVector3D position) const {
    const QVector3D pixel = to_pixels().map(position);
    return {size_.width() / 2 + pixel.x(), size_.height() / 2 - pixel.y()};
}

QMatrix4x4 Camera::rotation() const {
    QMatrix4x4 matrix;
    matrix.rotate(direction_.elevation - 90, 1, 0, 0);
    matrix.rotate(-direction_.azimuth, 0, 0, 1);
    matrix.scale(signs_);
    return matrix;
}

} // namespace ramify
