#include "ui/panels/omega_table.h"

#include "ui/panels/omega_model.h"
#include "ui/theme.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>
#include <cmath>

namespace ramify {
namespace {

constexpr int longest_name = 90;
constexpr int chip_room = 14;

/// A label's name and a chip of its colour. Those over the columns read upwards.
class LabelHeader : public QHeaderView {
public:
    LabelHeader(Qt::Orientation orientation, QWidget* parent) : QHeaderView(orientation, parent) {
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(1);
    }

protected:
    QSize sectionSizeFromContents(int section) const override {
        const int length =
            std::min(fontMetrics().horizontalAdvance(name_of(section)), longest_name) + chip_room;
        return orientation() == Qt::Vertical ? QSize(length, 1) : QSize(1, length);
    }

    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const bool upright = orientation() == Qt::Vertical;
        const QSize size = upright ? rect.size() : rect.size().transposed();
        painter->save();
        painter->translate(upright ? rect.topLeft() : rect.bottomLeft() + QPoint(0, 1));
        painter->rotate(upright ? 0 : -90);
        painter->fillRect(QRect(upright ? size.width() - 6 : 2, 1, 4, size.height() - 2),
                          model()->headerData(section, orientation(), Qt::DecorationRole).value<QColor>());
        painter->setPen(palette().color(QPalette::WindowText));
        painter->drawText(QRect({}, size).translated(upright ? -10 : 10, 0),
                          Qt::AlignVCenter | Qt::TextSingleLine | (upright ? Qt::AlignRight : Qt::AlignLeft),
                          fontMetrics().elidedText(name_of(section), Qt::ElideRight, longest_name));
        painter->restore();
    }

private:
    QString name_of(int section) const { return model()->headerData(section, orientation()).toString(); }
};

/// At most three characters, up to 99,999.
QString short_count(int count) {
    return count < 1000 ? QString::number(count) : QString::number(count / 1000) + "k";
}

/// Narrows the letters if the cell is too small for them.
void draw_fitted(QPainter& painter, const QRectF& cell, const QString& text) {
    const double width = painter.fontMetrics().horizontalAdvance(text);
    const double squeeze = std::min(1.0, (cell.width() - 2) / width);
    painter.translate(cell.center());
    painter.scale(squeeze, std::sqrt(squeeze));
    painter.drawText(QRectF(-width, -cell.height(), 2 * width, 2 * cell.height()), Qt::AlignCenter, text);
}

class CellPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool forbidden = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        const int meetings = index.data(OmegaModel::meetings_role).toInt();
        const bool broken = forbidden && meetings > 0;
        const QPalette& palette = option.palette;
        const QRectF cell = QRectF(option.rect).adjusted(1, 1, -1, -1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool pointed_at = option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver);
        painter->setPen(pointed_at ? QPen(palette.highlight(), 2) : QPen(Qt::NoPen));
        painter->setBrush(broken ? alarm_color : palette.color(forbidden ? QPalette::Mid : QPalette::Base));
        painter->drawRoundedRect(cell, 3, 3);
        if (meetings > 0) {
            QFont font = option.font;
            font.setBold(broken);
            painter->setFont(font);
            painter->setPen(broken ? Qt::white : palette.color(QPalette::Text));
            draw_fitted(*painter, cell, short_count(meetings) + (broken ? "!" : ""));
        } else if (forbidden) {
            const double arm = cell.width() / 6;
            painter->setPen(QPen(palette.placeholderText(), 1.3, Qt::SolidLine, Qt::RoundCap));
            painter->drawLine(cell.center() - QPointF(arm, arm), cell.center() + QPointF(arm, arm));
            painter->drawLine(cell.center() - QPointF(arm, -arm), cell.center() + QPointF(arm, -arm));
        }
        painter->restore();
    }
};

bool toggles(const QKeyEvent& event) {
    return !event.modifiers().testFlag(Qt::ControlModifier) &&
           (event.key() == Qt::Key_Space || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter);
}

} // namespace

OmegaTable::OmegaTable(OmegaModel* model) : model_(model) {
    setObjectName("omega");
    setAccessibleName("Omega: the labels that may not meet");
    QFont small = font();
    small.setPointSizeF(0.9 * small.pointSizeF());
    setFont(small);
    setHorizontalHeader(new LabelHeader(Qt::Horizontal, this));
    setVerticalHeader(new LabelHeader(Qt::Vertical, this));
    setItemDelegate(new CellPainter(this));
    setModel(model_);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setBackgroundRole(QPalette::Window);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->viewport()->setBackgroundRole(QPalette::Window);
    }
    findChild<QAbstractButton*>()->setMask(QRect(-1, -1, 1, 1)); // The corner, which cannot be hidden.
    connect(model_, &OmegaModel::modelReset, this, &OmegaTable::fit_cells);
    connect(model_, &OmegaModel::headerDataChanged, this, &OmegaTable::fit_cells);
}

bool OmegaTable::event(QEvent* event) {
    // The timeline's shortcuts use the same keys; here they belong to the table.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (toggles(key) || key.key() == Qt::Key_Left || key.key() == Qt::Key_Right) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

void OmegaTable::resizeEvent(QResizeEvent* event) {
    fit_cells();
    QTableView::resizeEvent(event);
}

void OmegaTable::keyPressEvent(QKeyEvent* event) {
    if (toggles(*event)) {
        model_->toggle(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void OmegaTable::mousePressEvent(QMouseEvent* event) {
    QTableView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton) {
        model_->toggle(indexAt(event->position().toPoint()));
    }
}

void OmegaTable::fit_cells() {
    const int room = std::min(width() - verticalHeader()->sizeHint().width(),
                              height() - horizontalHeader()->sizeHint().height());
    const int line = fontMetrics().height();
    const int side = std::clamp(room / std::max(model_->rowCount(), 1), line - 1, 3 * line);
    horizontalHeader()->setDefaultSectionSize(side);
    verticalHeader()->setDefaultSectionSize(side);
}

} // namespace ramify
