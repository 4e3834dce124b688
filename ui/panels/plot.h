#pragma once

#include <QPolygonF>
#include <QWidget>

#include <span>

namespace ramify {

struct Series {
    enum class Style { line, dots, bars };

    Style style = Style::line;
    QString name;     ///< For the legend, which leaves out those without one.
    QPolygonF points; ///< For bars, the middle of each top; they are `bar_width` wide.
    double bar_width = 1;
};

/// Bars that count the values in about twenty round bins, or one for each whole number if that is few enough.
Series histogram(std::span<const double> values);

/// A small chart with round ticks. Pointing at a bar tells its range and its count.
class Plot : public QWidget {
public:
    explicit Plot(const QString& name, const QString& when_empty);

    /// The horizontal axis reaches at least to `x_end`.
    void set_series(std::vector<Series> series, double x_end = 0);
    const std::vector<Series>& series() const { return series_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF area() const;
    QTransform to_pixels() const;
    void paint_axes(QPainter& painter) const;
    void paint_series(QPainter& painter, const Series& series, const QTransform& transform) const;
    void paint_legend(QPainter& painter) const;

    QString when_empty_;
    std::vector<Series> series_;
    QRectF range_; ///< Null while there is nothing to show.
    double y_step_ = 1;
};

} // namespace ramify
