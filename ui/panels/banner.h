#pragma once

#include <QWidget>

class QLabel;

namespace ramify {

class Document;
class Jobs;
class Playback;

/// The strip above the view: what just happened, what to do next, and any warnings or failure.
class Banner : public QWidget {
public:
    Banner(Document& document, Playback& playback, Jobs& jobs);

private:
    void refresh();
    QString next_step() const;
    QString rules_summary() const;

    Document& document_;
    Playback& playback_;
    Jobs& jobs_;
    QLabel* headline_;
    QLabel* hint_;
    QString report_; ///< Of the last job, until the document changes.
    QString after_report_;
    int edge_count_ = 0;
    bool lost_edges_ = false;
};

} // namespace ramify
