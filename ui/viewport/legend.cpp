#include "ui/viewport/legend.h"

#include <QPainter>

namespace ramify {
namespace {

constexpr int margin = 8;
constexpr int swatch = 15; // With the space after it.
constexpr int gap = 14;
constexpr int longest_name = 140;
constexpr std::size_t most_entries = 24;

} // namespace

Legend::Legend() {

    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Legend::set_entries(std::vector<LabelColors::Entry> entries) {
    entries_ = std::move(entries);
    if (entries_.size() > most_entries) {
        const QString rest = QString("and %1 more").arg(entries_.size() - most_entries + 1);
        entries_.resize(most_entries);
        entries_.back() = {rest, Qt::transparent};
    }
    updateGeometry();
    update();
}

int Legend::heightForWidth(int width) const {

    const std::vector<QRect> places = arrange(width);
    return (places.empty() ? 0 : places.back().bottom() + 1) + margin;
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0, (height() - heightForWidth(width()) + margin) / 2.0);
    const std::vector<QRect> places = arrange(width());
    for (std::size_t i = 0; i < places.size(); ++i) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(entries_[i].color);
        painter.drawEllipse(QPointF(places[i].left() + 5, QRectF(places[i]).center().y()), 5, 5);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(places[i].adjusted(swatch, 0, gap, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(entries_[i].name, Qt::ElideRight, longest_name));
    }
}

std::vector<QRect> Legend::arrange(int width) const {
    std::vector<QRect> places;
    std::size_t row_start = 0;
    const auto centre_row = [&] {
        for (const int shift = (width - places.back().right()) / 2; row_start < places.size(); ++row_start) {
            places[row_start].translate(shift, 0);
        }
    };
    QPoint next;
    for (const LabelColors::Entry& entry : entries_) {
        const int length = swatch + std::min(fontMetrics().horizontalAdvance(entry.name), longest_name);
        if (next.x() > 0 && next.x() + length > width - 2 * margin) {
            centre_row();
            next = {0, next.y() + row_height()};
        }
        places.emplace_back(next, QSize(length, row_height()));
        next.rx() += length + gap;
    }
    if (!places.empty()) {
        centre_row();
    }
    return places;
}

} // namespace ramify
