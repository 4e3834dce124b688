#include "ui/viewport/scale_bar.h"

#include <QPainter>

#include <cmath>

namespace ramify {
namespace {

constexpr int margin = 12;

} // namespace

ScaleBar::ScaleBar() {
    setObjectName("scale-bar");
    setAccessibleName("Scale");
    setFixedSize(6 * fontMetrics().height() + 2 * margin, 3 * fontMetrics().height());
}

void ScaleBar::set_scale(double pixels_per_unit, const QString& unit) {
    const double most = (width() - 2 * margin) / pixels_per_unit;
    const double decade = std::pow(10, std::floor(std::log10(most)));
    const double round = decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
    const QString text = QString::number(round) + " " + (unit.isEmpty() ? "units" : unit);
    if (length_ != round * pixels_per_unit || text != accessibleDescription()) {
        length_ = round * pixels_per_unit;
        setAccessibleDescription(text);
        update();
    }
}

void ScaleBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(QPen(palette().placeholderText(), 1.5));
    const QRectF bar(width() - margin - length_, height() - margin - 4, length_, 4);
    painter.drawPolyline(QPolygonF({bar.topLeft(), bar.bottomLeft(), bar.bottomRight(), bar.topRight()}));
    painter.drawText(QRectF(QPointF(), bar.topRight()), Qt::AlignRight | Qt::AlignBottom,
                     accessibleDescription());
}

} // namespace ramify
