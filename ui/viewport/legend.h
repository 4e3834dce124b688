#pragma once

#include "ui/viewport/label_colors.h"

#include <QWidget>

namespace ramify {

/// Names the colours of the view, in centred rows that wrap.
class Legend : public QWidget {
public:
    Legend();

    void set_entries(std::vector<LabelColors::Entry> entries);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<QRect> arrange(int width) const;
    int row_height() const { return fontMetrics().height() + 4; }

    std::vector<LabelColors::Entry> entries_;
};

} // namespace ramify
