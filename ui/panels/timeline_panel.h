#pragma once

#include <QWidget>

class QLabel;

namespace ramify {

class Playback;

/// The controls of the last run's replay, with a line on the step shown. actions() is the Timeline menu.
class TimelinePanel : public QWidget {
public:
    /// `comparison` goes above the controls.
    TimelinePanel(Playback& playback, QWidget* comparison);

private:
    void add_actions();
    void refresh();
    QString caption() const;

    Playback& playback_;
    QLabel* counter_;
    QLabel* caption_;
    QAction* first_ = nullptr;
    QAction* back_ = nullptr;
    QAction* play_ = nullptr;
    QAction* forward_ = nullptr;
    QAction* last_ = nullptr;
    QAction* rejection_ = nullptr;
    QAction* keep_ = nullptr;
};

} // namespace ramify
