#pragma once

#include "ui/viewport/label_colors.h"

#include <QSet>
#include <QWidget>

namespace ramify {

/// Names the colours of the view, in centred rows that wrap. A click on a name hides or shows its label.
class Legend : public QWidget {
    Q_OBJECT

public:
    Legend();

    void set_entries(std::vector<LabelColors::Entry> entries, QSet<QString> hidden);

    /// Where a label's entry is; null if there was no room for it.
    QRect place_of(const QString& label) const;

    int heightForWidth(int width) const override;

signals:
    void toggled(const QString& label);
    void isolated(const QString& label);
    void chosen(const QString& label);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    std::vector<QRect> arrange(int width) const;
    std::optional<QString> label_at(QPoint point) const;
    int row_height() const { return fontMetrics().height() + 4; }

    std::vector<LabelColors::Entry> entries_;
    QSet<QString> hidden_;
};

} // namespace ramify
