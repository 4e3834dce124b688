#include "ui/document/playback.h"

#include "core/sampling/sampler.h"

#include <algorithm>

namespace ramify {

Playback::Playback(Document& document) : document_(document) {
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (recording_) {
            return;
        }
        if (change.source) {
            clear();
        } else if (shows_step_ && (change.content() || change.links || !document_.selection().empty())) {
            leave();
        }
    });
}

bool Playback::plays_by_itself() const {
    return replay_.trajectory().start.node_count() <= most_generated_nodes;
}

void Playback::begin(Replay start) {
    clear();
    replay_ = std::move(start);
    recording_ = true;
    if (plays_by_itself()) {
        emit began();
        play();
    }
}

void Playback::finish(const std::function<void()>& put_into_document) {
    put_into_document();
    if (!std::exchange(recording_, false)) {
        return;
    }
    // The forward process leads away from the document, and every other run to it.
    const bool forward = replay_.size() > 0 && replay_.trajectory().steps.back().forward;
    positions_.emplace_back(document_.content().graph, forward ? 0 : replay_.size());
    if (shows_step_) {
        emit changed();
    } else {
        leave();
    }
}

void Playback::clear() {
    replay_ = Replay();
    positions_.clear();
    recording_ = false;
    leave();
}

void Playback::play() {
    document_.select({});
    if (replay_.next_step() == nullptr && !recording_) {
        replay_.seek(0);
        highlights_.clear();
    }
    playing_ = shows_step_ = true;
    start_clock();
    emit changed();
}

void Playback::pause() {
    seek(replay_.position());
}

void Playback::seek(int position) {
    go_to(position, position == replay_.position() + 1 ? 0 : Highlight::held);
}

void Playback::show_still(int position) {
    go_to(position, Highlight::held);
}

void Playback::go_to(int position, double age) {
    document_.select({});
    replay_.seek(position);
    playing_ = false;
    fraction_ = 0;
    highlights_.clear();
    // A run may end on a rejection, which the document does not show.
    const bool intervened = replay_.last_step() != nullptr && intervention_in(*replay_.last_step());
    shows_step_ = intervened || document_position() != replay_.position();
    highlight_last_step(age);
    start_clock();
    emit changed();
}

void Playback::seek_intervention() {
    const Trajectory& trajectory = replay_.trajectory();
    const std::optional<int> next = trajectory.next_intervention(replay_.position());
    if (const std::optional<int> step = next ? next : trajectory.next_intervention(0)) {
        replay_.seek(*step);
        seek(*step + 1);
    }
}

void Playback::leave() {
    replay_.seek(document_position().value_or(replay_.size()));
    highlights_.clear();
    fraction_ = 0;
    playing_ = shows_step_ = recording_ && plays_by_itself();
    start_clock();
    emit changed();
}

void Playback::keep_step() {
    if (!shows_step_ || recording_) {
        return;
    }
    const Snapshot graph = std::make_shared<const Graph>(replay_.graph());
    positions_.emplace_back(graph, replay_.position());
    Content content = document_.content();
    content.graph = graph;
    content.offered.clear();
    document_.edit(QString("Keep step %1").arg(replay_.position()), std::move(content));
}

void Playback::tick() {
    const double seconds = static_cast<double>(clock_.restart()) / 1000;
    const double oldest = playing_ ? Highlight::expired : Highlight::held;
    if (!playing_ && (highlights_.empty() || highlights_.back().age >= oldest)) {
        timer_.stop();
        return;
    }
    for (Highlight& highlight : highlights_) {
        highlight.age = std::min(highlight.age + seconds, oldest);
    }
    if (playing_) {
        advance(seconds);
        std::erase_if(highlights_, [&](const Highlight& highlight) {
            const bool lasts = intervention_in(replay_.trajectory().steps[highlight.step]) != nullptr;
            return highlight.age >= (lasts ? Highlight::expired : Highlight::grown);
        });
        if (replay_.next_step() == nullptr && !recording_ && highlights_.empty()) {
            playing_ = false;
            shows_step_ = document_position() != replay_.position();
        }
    }
    emit changed();
}

void Playback::advance(double seconds) {
    while (replay_.next_step() != nullptr) {
        const double duration = replay_.seconds_for_next_step();
        fraction_ += seconds / duration;
        if (fraction_ < 1) {
            return;
        }
        seconds = (fraction_ - 1) * duration;
        fraction_ = 0;
        replay_.seek(replay_.position() + 1);
        highlight_last_step(seconds);
    }
}

void Playback::highlight_last_step(double age) {
    const Step* step = replay_.last_step();
    if (step == nullptr || std::holds_alternative<Removal>(step->event)) {
        highlights_.clear(); // A removal renumbers the edges that they point at.
    } else if (const auto* proposal = std::get_if<Proposal>(&step->event)) {
        const int edge = proposal->accepted ? replay_.graph().edge_count() - 1 : none;
        highlights_.push_back({replay_.position() - 1, edge, age});
    }
}

void Playback::start_clock() {
    clock_.start();
    timer_.start();
}

std::optional<int> Playback::document_position() const {
    for (const auto& [graph, position] : positions_) {
        if (graph.lock() == document_.content().graph) {
            return position;
        }
    }
    return std::nullopt;
}

} // namespace ramify
