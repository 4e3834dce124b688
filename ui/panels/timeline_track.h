#pragma once

#include <QAbstractSlider>

namespace ramify {

class Playback;

/// The scrubber: a band for each act, a cross over each rejection and a diamond over each relabelling.
class TimelineTrack : public QAbstractSlider {
public:
    explicit TimelineTrack(Playback& playback);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF band() const;
    double x_of(int position) const;
    void paint_acts(QPainter& painter) const;
    void paint_interventions(QPainter& painter) const;

    Playback& playback_;
};

} // namespace ramify
