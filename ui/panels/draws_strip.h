#pragma once

#include <QWidget>

#include <vector>

namespace ramify {

class Playback;

/// The labels that the step on show drew for its edge, in order, each marked as refused or taken. Pointing at
/// one tells why.
class DrawsStrip : public QWidget {
public:
    struct Chip {
        QString label;
        bool taken = false;
        QString reason;
    };

    explicit DrawsStrip(Playback& playback);

    const std::vector<Chip>& chips() const { return chips_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    std::vector<QRectF> places() const;

    const Playback& playback_;
    std::vector<Chip> chips_;
};

} // namespace ramify
