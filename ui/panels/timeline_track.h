#pragma once

#include <QAbstractSlider>

#include <vector>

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
    void space_steps();
    QRectF band() const;
    double x_of(int position) const;
    void paint_acts(QPainter& painter) const;
    void paint_interventions(QPainter& painter) const;

    Playback& playback_;
    std::vector<double> offsets_; ///< Of each position up to maximum(), in any unit.
};

} // namespace ramify
