#include "ui/viewport/legend.h"

#include "ui/widgets.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>

namespace ramify {
namespace {

constexpr int margin = 8;
constexpr int swatch = 15; // With the space after it.
constexpr int gap = 14;
constexpr int longest_name = 140;
constexpr std::size_t most_entries = 24;

QString title_of(const LabelColors::Entry& entry) {
    return entry.name.isEmpty() ? "no label" : entry.name;
}

} // namespace

Legend::Legend() {
    setObjectName("legend");
    setMouseTracking(true);
    setToolTip("Click a label to hide or show it. Ctrl+click shows it alone, and Shift+click selects it.");
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Legend::set_entries(std::vector<LabelColors::Entry> entries, QSet<QString> hidden) {
    hidden_ = std::move(hidden);
    entries_ = std::move(entries);
    if (entries_.size() > most_entries) {
        const QString rest = QString("and %1 more").arg(entries_.size() - most_entries + 1);
        entries_.resize(most_entries);
        entries_.back() = {rest, Qt::transparent};
    }
    updateGeometry();
    update();
}

QRect Legend::place_of(const QString& label) const {
    const auto entry = std::ranges::find(entries_, label, &LabelColors::Entry::name);
    return entry == entries_.end() ? QRect()
                                   : arrange(width())[entry - entries_.begin()].translated(
                                         0, (height() - heightForWidth(width()) + margin) / 2);
}

int Legend::heightForWidth(int width) const {
    const std::vector<QRect> places = arrange(width);
    return (places.empty() ? 0 : places.back().bottom() + 1) + margin;
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LabelColors::Entry& entry : entries_) {
        const QRect place = place_of(entry.name);
        const bool hidden = hidden_.contains(entry.name);
        painter.setPen(QPen(entry.color, 1.5));
        painter.setBrush(hidden ? QBrush() : entry.color);
        painter.drawEllipse(QPointF(place.left() + 5, QRectF(place).center().y()), 4.3, 4.3);
        QFont letters = font();
        letters.setStrikeOut(hidden);
        painter.setFont(letters);
        painter.setPen(palette().color(hidden ? QPalette::PlaceholderText : QPalette::Text));
        painter.drawText(place.adjusted(swatch, 0, gap, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(title_of(entry), Qt::ElideRight, longest_name + 1));
    }
}

void Legend::mouseMoveEvent(QMouseEvent* event) {
    setCursor(label_at(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void Legend::mousePressEvent(QMouseEvent* event) {
    const std::optional<QString> label = label_at(event->pos());
    if (!label || event->button() != Qt::LeftButton) {
        return;
    }
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        emit isolated(*label);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        emit chosen(*label);
    } else {
        emit toggled(*label);
    }
}

void Legend::contextMenuEvent(QContextMenuEvent* event) {
    if (const std::optional<QString> label = label_at(event->pos())) {
        QMenu* menu = passing_menu(this);
        menu->addAction(hidden_.contains(*label) ? "S&how" : "&Hide", this,
                        [this, label] { emit toggled(*label); });
        menu->addAction("Show &Alone", this, [this, label] { emit isolated(*label); });
        menu->addAction("&Select", this, [this, label] { emit chosen(*label); });
        menu->popup(event->globalPos());
    }
}

std::optional<QString> Legend::label_at(QPoint point) const {
    for (const LabelColors::Entry& entry : entries_) {
        if (entry.color != Qt::transparent && place_of(entry.name).contains(point)) {
            return entry.name;
        }
    }
    return std::nullopt;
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
        const int length = swatch + std::min(fontMetrics().horizontalAdvance(title_of(entry)), longest_name);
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
