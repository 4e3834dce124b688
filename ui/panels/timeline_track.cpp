#include "ui/panels/timeline_track.h"

#include "ui/document/playback.h"
#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <array>
#include <ranges>

namespace ramify {
namespace {

constexpr double side_margin = 7;
constexpr double marks_height = 14;

} // namespace

TimelineTrack::TimelineTrack(Playback& playback) : playback_(playback) {
    setObjectName("track");
    setAccessibleName("Step of the run");
    setToolTip("Drag to scrub. A cross marks a rejected edge, a diamond a relabelled one.");
    setOrientation(Qt::Horizontal);
    setMaximum(0);
    setFocusPolicy(Qt::NoFocus);
    setFixedHeight(fontMetrics().height() + 26);
    connect(this, &QAbstractSlider::actionTriggered, this, [this] { playback_.seek(sliderPosition()); });
    connect(&playback, &Playback::changed, this, [this] {
        if (maximum() != playback_.replay().size()) {
            setMaximum(playback_.replay().size());
            space_steps();
        }
        setValue(playback_.replay().position());
        update();
    });
}

void TimelineTrack::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().mid());
    if (maximum() == 0) {
        painter.setOpacity(0.5);
        painter.drawRoundedRect(band(), 4, 4);
        return;
    }
    paint_acts(painter);
    paint_interventions(painter);
    const double x = x_of(value());
    painter.setPen(QPen(palette().window(), 1.5));
    painter.setBrush(palette().windowText());
    painter.drawRoundedRect(QRectF(x - 3, band().top() - 3, 6, band().height() + 6), 3, 3);
}

void TimelineTrack::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void TimelineTrack::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && maximum() > 0) {
        const auto distance = [&](int position) { return std::abs(x_of(position) - event->position().x()); };
        playback_.seek(std::ranges::min(std::views::iota(0, maximum() + 1), {}, distance));
    }
}

void TimelineTrack::space_steps() {
    // A few moves come with hundreds of edges; they get a quarter of the track at least, to be scrubbed in.
    const std::vector<Step>& steps = playback_.replay().trajectory().steps;
    const auto is_move = [](const Step& step) { return std::holds_alternative<Move>(step.event); };
    const auto moves = static_cast<double>(std::ranges::count_if(steps, is_move));
    const double move_width = std::max(1.0, (maximum() - moves) / (3 * std::max(moves, 1.0)));
    offsets_ = {0};
    for (const Step& step : steps) {
        offsets_.push_back(offsets_.back() + (is_move(step) ? move_width : 1));
    }
}

QRectF TimelineTrack::band() const {
    return QRectF(rect()).adjusted(side_margin, marks_height, -side_margin, -4);
}

double TimelineTrack::x_of(int position) const {
    return band().left() + band().width() * offsets_[position] / offsets_.back();
}

void TimelineTrack::paint_acts(QPainter& painter) const {
    static constexpr std::array names{"Points", "Edges", "Refinement"};
    const std::vector<Step>& steps = playback_.replay().trajectory().steps;
    const double played = x_of(value());
    for (int first = 0, end = 0; first < maximum(); first = end) {
        while (end < maximum() && steps[end].act == steps[first].act) {
            ++end;
        }
        QRectF act(QPointF(x_of(first) + 1, band().top()), QPointF(x_of(end) - 1, band().bottom()));
        const QString name = names.at(static_cast<std::size_t>(steps[first].act));
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().mid());
        painter.drawRoundedRect(act, 4, 4);
        painter.setClipRect(QRectF(0, 0, played, height()));
        painter.setBrush(with_opacity(palette().color(QPalette::Highlight), 0.4F));
        painter.drawRoundedRect(act, 4, 4);
        painter.setClipping(false);
        if (fontMetrics().horizontalAdvance(name) + 16 < act.width()) {
            painter.setPen(palette().color(QPalette::WindowText));
            painter.drawText(act.adjusted(8, 0, 0, 0), Qt::AlignVCenter, name);
        }
    }
}

void TimelineTrack::paint_interventions(QPainter& painter) const {
    const std::vector<Step>& steps = playback_.replay().trajectory().steps;
    double free_from = 0; // A long run has more of them than the track has pixels.
    for (int step = 0; step < maximum(); ++step) {
        const Proposal* proposal = intervention_in(steps[step]);
        if (proposal == nullptr || x_of(step + 1) < free_from) {
            continue;
        }
        const QPointF centre(x_of(step + 1), marks_height / 2 - 1.5);
        free_from = centre.x() + 3;
        if (proposal->rejected()) {
            painter.setPen(QPen(alarm_color, 2, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(centre + QPointF(-3, -3), centre + QPointF(3, 3));
            painter.drawLine(centre + QPointF(-3, 3), centre + QPointF(3, -3));
        } else {
            painter.setPen(Qt::NoPen);
            painter.setBrush(caution_color);
            painter.drawPolygon(QPolygonF({{0, -5}, {4.5, 0}, {0, 5}, {-4.5, 0}}).translated(centre));
        }
    }
}

} // namespace ramify
