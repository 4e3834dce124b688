#pragma once

#include "ui/document/document.h"
#include "ui/document/replay.h"

#include <QElapsedTimer>
#include <QTimer>

namespace ramify {

/// A recent proposal that is still being pointed out.
struct Highlight {
    static constexpr double grown = 0.2;   ///< The age at which its edge has its full length.
    static constexpr double held = 0.45;   ///< The age that it keeps while the timeline is paused.
    static constexpr double expired = 1.0; ///< The age at which it has faded.

    int step = 0;
    int edge = none; ///< Its index in the replayed graph, if it was accepted.
    double age = 0;  ///< In seconds.
};

/// Plays the last run, and decides whether the view shows a step of it or the document. Any edit or
/// selection brings the document back, so that what is edited is always what is seen. The run goes when
/// another graph takes the place of its own.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Document& document);

    const Replay& replay() const { return replay_; }
    const std::vector<Highlight>& highlights() const { return highlights_; }

    /// How far, from 0 to 1, play has come towards the next step.
    double fraction() const { return fraction_; }

    bool recording() const { return recording_; }
    bool playing() const { return playing_; }
    bool shows_step() const { return shows_step_; }

    /// Whether the run's graph is small enough for the view to draw it anew many times a second. A larger one
    /// plays only when asked to.
    bool plays_by_itself() const;

    /// Starts to record a run and to play it. finish() or clear() ends the recording.
    void begin(Replay start);
    void append(Step step) { replay_.append(std::move(step)); }

    /// Ends the recording, if there is one, and plays on. The edit that `put_into_document` makes does not
    /// interrupt play.
    void finish(const std::function<void()>& put_into_document);
    void clear();

    void play();
    void pause();
    void seek(int position);

    /// Like seek(), but nothing is left moving.
    void show_still(int position);

    /// Goes to the next rejection or relabelling, and from the last one to the first.
    void seek_intervention();

    /// Shows the document again or, while the run goes on, its newest step.
    void leave();

    /// Makes the step that is shown the document's graph.
    void keep_step();

signals:
    void began();
    void changed();

private:
    void go_to(int position, double age);
    void tick();
    void advance(double seconds);
    void highlight_last_step(double age);
    void start_clock();
    std::optional<int> document_position() const;

    Document& document_;
    Replay replay_;

    std::vector<std::pair<std::weak_ptr<const Graph>, int>> positions_; ///< Of the run's graphs in history.
    std::vector<Highlight> highlights_;
    double fraction_ = 0;
    bool recording_ = false;
    bool playing_ = false;
    bool shows_step_ = false;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace ramify
