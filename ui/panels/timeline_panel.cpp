#include "ui/panels/timeline_panel.h"

#include "ui/document/playback.h"
#include "ui/panels/draws_strip.h"
#include "ui/panels/timeline_track.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/widgets.h"

#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

namespace ramify {

TimelinePanel::TimelinePanel(Playback& playback, QWidget* comparison)
    : playback_(playback), counter_(plain_label("counter", QPalette::PlaceholderText)),
      caption_(plain_label("caption")) {
    add_actions();
    counter_->setAlignment(Qt::AlignCenter);
    caption_->setWordWrap(false); // A second line would resize the view in the middle of play.
    caption_->setIndent(8);
    auto* transport = new QHBoxLayout;
    transport->setSpacing(2);
    for (QAction* action : {first_, back_, play_, forward_, last_}) {
        QToolButton* button = compact_button_for(action);
        button->setIconSize({20, 20});
        button->setAutoRaise(true);
        button->setAutoRepeat(action == back_ || action == forward_);
        transport->addWidget(button, 0, Qt::AlignBottom);
    }
    auto* below = new QHBoxLayout;
    below->setContentsMargins(0, 3, 0, 0);
    below->setSpacing(6);
    below->addWidget(new DrawsStrip(playback), 1);
    below->addWidget(button_for(rejection_));
    below->addWidget(button_for(keep_));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(9, 0, 9, 2);
    grid->setVerticalSpacing(2);
    grid->addWidget(comparison, 0, 0, 1, 2);
    grid->addLayout(transport, 1, 0);
    grid->addWidget(new TimelineTrack(playback), 1, 1);
    grid->addWidget(counter_, 2, 0);
    grid->addWidget(caption_, 2, 1);
    grid->addLayout(below, 3, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(&playback, &Playback::changed, this, &TimelinePanel::refresh);
    refresh();
}

void TimelinePanel::add_actions() {
    const auto step_by = [this](int steps) {
        return [this, steps] { playback_.seek(playback_.replay().position() + steps); };
    };
    play_ = add_action(this, {"play", "&Play", {Qt::Key_Space}, "Play or pause"},
                       [this] { playback_.playing() ? playback_.pause() : playback_.play(); });
    back_ = add_action(this, {"back", "Step &Back", {Qt::Key_Left}}, step_by(-1));
    forward_ = add_action(this, {"forward", "Step &Forward", {Qt::Key_Right}}, step_by(1));
    first_ = add_action(this, {"first", "Go to &Start", {Qt::Key_Home}}, [this] { playback_.seek(0); });
    last_ = add_action(this, {"last", "Go to &End", {Qt::Key_End}},
                       [this] { playback_.seek(playback_.replay().size()); });
    add_separator(this);
    rejection_ = add_action(this,
                            {"rejection",
                             "&Next Rejection",
                             {Qt::Key_N},
                             "Go to the next edge that the rules rejected or relabelled"},
                            [this] { playback_.seek_intervention(); });
    keep_ = add_action(this,
                       {"keep", "&Keep This Step", {Qt::Key_K}, "Make the step that is shown your document"},
                       [this] { playback_.keep_step(); });
    rejection_->setIconText("Next rejection");
    keep_->setIconText("Keep this step");
}

void TimelinePanel::refresh() {
    const Replay& replay = playback_.replay();
    play_->setEnabled(replay.size() > 0);
    if (const QString text = playback_.playing() ? "&Pause" : "&Play"; text != play_->text()) {
        play_->setText(text);
        play_->setIcon(themed_icon(playback_.playing() ? "pause" : "play"));
    }
    for (QAction* action : {first_, back_}) {
        action->setEnabled(replay.last_step() != nullptr);
    }
    for (QAction* action : {forward_, last_}) {
        action->setEnabled(replay.next_step() != nullptr);
    }
    rejection_->setEnabled(replay.tally().rejected + replay.tally().relabelled > 0);
    keep_->setEnabled(playback_.shows_step() && !playback_.recording());
    counter_->setText(
        replay.size() == 0 ? "" : QString("Step %1 of %2").arg(replay.position()).arg(replay.size()));
    const QString text = caption();
    caption_->setText(text);
    caption_->setToolTip(plain_tooltip(text));
}

QString TimelinePanel::caption() const {
    const Replay& replay = playback_.replay();
    if (replay.size() == 0) {
        return "Generate or Complete records a run, which plays here step by step.";
    }
    if (playback_.shows_step() || replay.next_step() != nullptr) {
        return replay.position() == 0 ? "The start of the run" : qstr(replay.caption());
    }
    const auto [proposed, rejected, relabelled] = replay.tally();
    if (rejected + relabelled == 0) {
        return "The rules rejected nothing in this run. Help has one in which they act.";
    }
    return "In this run the rules rejected " + counted(rejected, "edge") + " and relabelled " +
           (relabelled == 0 ? "none" : QString::number(relabelled)) + ".";
}

} // namespace ramify
