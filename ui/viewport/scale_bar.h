#pragma once

#include <QWidget>

namespace ramify {

/// A bar of a round length. The projection is parallel, so it holds everywhere in the view.
class ScaleBar : public QWidget {
public:
    ScaleBar();

    void set_scale(double pixels_per_unit, const QString& unit);

    /// In pixels. accessibleDescription() has what it stands for.
    double length() const { return length_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double length_ = 0;
};

} // namespace ramify
