#include "ui/panels/plot.h"

#include "ui/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace ramify {
namespace {

/// The least of 1, 2 and 5 times a power of ten that cuts `span` into at most `parts`.
double round_step(double span, double parts) {
    const double least = span / parts;
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

QString tick_text(double value) {
    return QString::number(value + 0.0, 'g', 6); // Adding zero turns −0 into 0.
}

/// Calls `use` with each multiple of `step` in the range.
void for_each_tick(double low, double high, double step, const std::function<void(double)>& use) {
    const double first = std::ceil(low / step - 1e-9);
    for (int tick = 0; tick < 50 && (first + tick) * step <= high + 1e-9 * step; ++tick) {
        use((first + tick) * step);
    }
}

} // namespace

Series histogram(std::span<const double> values) {
    constexpr int most_bins = 30;
    std::vector<double> finite;
    std::ranges::copy_if(values, std::back_inserter(finite),
                         [](double value) { return std::isfinite(value); });
    Series bars{Series::Style::bars};
    if (finite.empty()) {
        return bars;
    }
    const auto [low, high] = std::ranges::minmax(finite);
    const bool whole = std::ranges::all_of(finite, [](double value) { return value == std::round(value); });
    double start = low - 0.5;
    if (high - low > 1e-6 * std::abs(high) && (!whole || high - low >= most_bins)) {
        bars.bar_width = round_step(high - low, most_bins);
        start = std::floor(low / bars.bar_width) * bars.bar_width;
    }
    const auto bin_of = [&](double value) {
        return static_cast<int>(std::clamp((value - start) / bars.bar_width, 0.0, most_bins + 1.0));
    };
    for (int bin = 0; bin <= bin_of(high); ++bin) {
        bars.points.emplace_back(start + (bin + 0.5) * bars.bar_width, 0);
    }
    for (const double value : finite) {
        ++bars.points[bin_of(value)].ry();
    }
    return bars;
}

Plot::Plot(const QString& name, const QString& when_empty) : when_empty_(when_empty) {
    setObjectName(name);
    QFont small = font();
    small.setPointSizeF(0.85 * small.pointSizeF());
    setFont(small);
    setMinimumHeight(7 * fontMetrics().height());
}

void Plot::set_series(std::vector<Series> series, double x_end) {
    series_ = std::move(series);
    QPolygonF corners;
    bool counts = false;
    for (const Series& one : series_) {
        corners << one.points;
        if (one.style == Series::Style::bars && !one.points.empty()) {
            counts = true;
            corners << QPointF(one.points.front().x() - one.bar_width / 2, 0)
                    << QPointF(one.points.back().x() + one.bar_width / 2, 0);
        }
    }
    range_ = {};
    if (!corners.empty()) {
        const QRectF all = corners.boundingRect();
        y_step_ = std::max(round_step(all.height() > 0 ? all.height() : 1, 4), counts ? 1.0 : 0.0);
        const double low = std::floor(all.top() / y_step_) * y_step_;
        const double high = std::max(std::ceil(all.bottom() / y_step_) * y_step_, low + y_step_);
        const double width = std::max(all.right(), x_end > 0 ? x_end : all.right()) - all.left();
        range_ = {all.left(), low, width > 0 ? width : 1, high - low};
    }
    update();
}

bool Plot::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || range_.isNull() || series_[0].style != Series::Style::bars) {
        return QWidget::event(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    const double x = to_pixels().inverted().map(QPointF(help.pos())).x();
    const QPointF bar =
        std::ranges::min(series_[0].points, {}, [&](QPointF top) { return std::abs(top.x() - x); });
    const double half = series_[0].bar_width / 2;
    const bool one_value = half == 0.5 && bar.x() == std::round(bar.x());
    const QString range =
        one_value ? tick_text(bar.x()) : tick_text(bar.x() - half) + " to " + tick_text(bar.x() + half);
    QToolTip::showText(help.globalPos(), range + ": " + tick_text(bar.y()), this);
    return true;
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (range_.isNull()) {
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter, when_empty_);
        return;
    }
    paint_axes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Series& one : series_) {
        paint_series(painter, one, to_pixels());
    }
    paint_legend(painter);
}

QRectF Plot::area() const {
    int widest = 0;
    for_each_tick(range_.top(), range_.bottom(), y_step_, [&](double y) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(tick_text(y)));
    });
    const double line = fontMetrics().height();
    const bool has_legend = !series_[0].name.isEmpty();
    return QRectF(rect()).adjusted(widest + 6, has_legend ? 1.5 * line : line / 2, -line / 2, -line - 3);
}

QTransform Plot::to_pixels() const {
    const QRectF target = area();
    return QTransform::fromTranslate(target.left(), target.bottom())
        .scale(target.width() / range_.width(), -target.height() / range_.height())
        .translate(-range_.left(), -range_.top());
}

void Plot::paint_axes(QPainter& painter) const {
    const QRectF inside = area();
    const QTransform transform = to_pixels();
    const double line = fontMetrics().height();
    for_each_tick(range_.top(), range_.bottom(), y_step_, [&](double value) {
        const double y = transform.map(QPointF(0, value)).y();
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(QPointF(inside.left(), y), QPointF(inside.right(), y));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(0, y - line / 2, inside.left() - 5, line), Qt::AlignRight, tick_text(value));
    });
    const double least_step = series_[0].style == Series::Style::bars ? series_[0].bar_width : 0;
    const double step = round_step(range_.width(), std::max(2.0, inside.width() / (2.5 * line)));
    for_each_tick(range_.left(), range_.right(), std::max(step, least_step), [&](double value) {
        const QString text = tick_text(value);
        const double half = fontMetrics().horizontalAdvance(text) / 2.0;
        const double x = std::min(transform.map(QPointF(value, 0)).x(), width() - half - 1);
        painter.drawText(QPointF(x - half, inside.bottom() + 3 + fontMetrics().ascent()), text);
    });
}

void Plot::paint_series(QPainter& painter, const Series& series, const QTransform& transform) const {
    const QColor color =
        series.style == Series::Style::dots ? caution_color : palette().color(QPalette::Highlight);
    painter.setPen(series.style == Series::Style::line ? QPen(color, 1.8) : QPen(Qt::NoPen));
    painter.setBrush(color);
    if (series.style == Series::Style::line) {
        painter.drawPolyline(transform.map(series.points));
        return;
    }
    for (const QPointF& point : series.points) {
        if (series.style == Series::Style::dots) {
            painter.drawEllipse(transform.map(point), 3.5, 3.5);
        } else if (point.y() > 0) {
            QRectF bar =
                transform.mapRect(QRectF(point.x() - series.bar_width / 2, 0, series.bar_width, point.y()));
            bar.setTop(std::min(bar.top(), bar.bottom() - 1.5)); // An outlier is what one looks for.
            painter.drawRect(bar.adjusted(0.5, 0, -0.5, 0));
        }
    }
}

void Plot::paint_legend(QPainter& painter) const {
    const double line = fontMetrics().height();
    double x = area().left();
    for (const Series& one : series_) {
        if (one.name.isEmpty()) {
            continue;
        }
        const QPolygonF sample = one.style == Series::Style::line
                                     ? QPolygonF(QList{QPointF(), QPointF(line, 0)})
                                     : QPolygonF(QList{QPointF(line - 4, 0)});
        paint_series(painter, {one.style, {}, sample}, QTransform::fromTranslate(x, line / 2));
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(QPointF(x + line + 5, fontMetrics().ascent()), one.name);
        x += 2 * line + fontMetrics().horizontalAdvance(one.name);
    }
}

} // namespace ramify
