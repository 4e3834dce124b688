#include "ui/viewport/orientation_marker.h"

#include <QPainter>

#include <cmath>

namespace ramify {

OrientationMarker::OrientationMarker() {
    const int side = 4 * fontMetrics().height();
    setFixedSize(side + 8, side);
}

void OrientationMarker::set_space(const std::string& space) {
    const bool known = space == "LPS" || space == "RAS";
    letters_ = known ? "LAS" : "xyz";
    signs_ = {space == "RAS" ? -1.0F : 1.0F, space == "LPS" ? -1.0F : 1.0F, 1};
    setToolTip(known ? "Left, anterior and superior" : "The file does not name its anatomical space");
    update();
}

void OrientationMarker::set_rotation(const QMatrix4x4& graph_to_view) {
    if (graph_to_view != rotation_) {
        rotation_ = graph_to_view;
        update();
    }
}

void OrientationMarker::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    const double line = fontMetrics().height();
    for (int axis = 0; axis < 3; ++axis) {
        const QVector3D arm = signs_[axis] * rotation_.column(axis).toVector3D();
        const QPointF tip(line * arm.x(), -line * arm.y());
        const double length = std::hypot(tip.x(), tip.y());
        if (length < 0.2 * line) {
            continue; // It points at the viewer, or away.
        }
        painter.setPen(QPen(palette().placeholderText(), 1.5, arm.z() < -0.1F ? Qt::DotLine : Qt::SolidLine));
        painter.drawLine(QPointF(), tip);
        const QRectF letter(-line / 2, -line / 2, line, line);
        painter.drawText(letter.translated(tip * (1 + 0.5 * line / length)), Qt::AlignCenter, letters_[axis]);
    }
}

} // namespace ramify
