#include "ui/panels/draws_strip.h"

#include "ui/document/playback.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace ramify {
namespace {

constexpr double gap = 4;
constexpr auto title = "Draws";

} // namespace

DrawsStrip::DrawsStrip(Playback& playback) : playback_(playback) {
    setObjectName("draws");
    connect(&playback, &Playback::changed, this, &DrawsStrip::refresh);
}

void DrawsStrip::refresh() {
    const Replay& replay = playback_.replay();
    const Step* step = playback_.shows_step() ? replay.last_step() : nullptr;
    const Proposal* proposal = step == nullptr ? nullptr : std::get_if<Proposal>(&step->event);
    if (proposal == nullptr && chips_.empty()) {
        return;
    }
    chips_.clear();
    if (proposal != nullptr) {
        // A proposal only appends, so the graph after it still has the edges that its refusals point at.
        for (const Proposal::Refusal& refusal : proposal->refusals) {
            Proposal alone{proposal->edge, {refusal}};
            alone.edge.label = refusal.label;
            chips_.push_back(
                {qstr(refusal.label), false, qstr(describe({step->act, alone}, replay.graph()))});
        }
        if (proposal->accepted) {
            chips_.push_back({qstr(proposal->edge.label), true, "The rules allow this label here"});
        }
    }
    update();
}

std::vector<QRectF> DrawsStrip::places() const {
    const double line = fontMetrics().height();
    double x = fontMetrics().horizontalAdvance(title) + 2 * gap;
    const double widest = (width() - x) / static_cast<double>(chips_.size()) - gap;
    std::vector<QRectF> places;
    for (const Chip& chip : chips_) {
        const double wanted = fontMetrics().horizontalAdvance(chip.label) + line + 3 * gap;
        places.emplace_back(x, (height() - line - gap) / 2, std::min(wanted, widest), line + gap);
        x = places.back().right() + gap;
    }
    return places;
}

bool DrawsStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    const std::vector<QRectF> boxes = places();
    for (std::size_t draw = 0; draw < boxes.size(); ++draw) {
        if (boxes[draw].contains(help.pos())) {
            QToolTip::showText(
                help.globalPos(),
                plain_tooltip("Draw " + QString::number(draw + 1) + ": " + chips_[draw].reason), this);
        }
    }
    return true;
}

void DrawsStrip::paintEvent(QPaintEvent* /*event*/) {
    if (chips_.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect(), Qt::AlignVCenter, title);
    const int line = fontMetrics().height();
    const std::vector<QRectF> boxes = places();
    for (std::size_t draw = 0; draw < boxes.size(); ++draw) {
        const Chip& chip = chips_[draw];
        const QRectF& box = boxes[draw];
        painter.setPen(chip.taken ? palette().color(QPalette::Highlight) : alarm_color);
        painter.setBrush(palette().base());
        painter.drawRoundedRect(box, 4, 4);
        const QIcon mark = chip.taken ? themed_icon("keep") : themed_icon("reject", alarm_color);
        mark.paint(&painter, QRect(box.topLeft().toPoint() + QPoint(3, 3), QSize(line - 2, line - 2)));
        const QRectF words = box.adjusted(line + gap, 0, 0, 0);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(
            words, Qt::AlignVCenter | Qt::TextSingleLine,
            fontMetrics().elidedText(chip.label, Qt::ElideRight, static_cast<int>(words.width())));
    }
}

} // namespace ramify
