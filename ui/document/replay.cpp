#include "ui/document/replay.h"

#include <algorithm>

namespace ramify {

const Proposal* intervention_in(const Step& step) {
    const auto* proposal = std::get_if<Proposal>(&step.event);
    return proposal != nullptr && !proposal->refusals.empty() ? proposal : nullptr;
}

void Tally::count(const Step& step) {
    if (const auto* proposal = std::get_if<Proposal>(&step.event)) {
        ++proposed;
        rejected += proposal->rejected() ? 1 : 0;
        relabelled += proposal->relabelled() ? 1 : 0;
    }
}

void Replay::append(Step step) {
    moves_ += std::holds_alternative<Move>(step.event) ? 1 : 0;
    tally_.count(step);
    trajectory_.steps.push_back(std::move(step));
}

void Replay::seek(int position) {
    position = std::clamp(position, 0, size());
    if (position < position_) {
        // One step too far, because a caption needs the graph before its step.
        rewind(std::max(position - 1, 0));
        caption_.clear();
    }
    for (; position_ < position; ++position_) {
        if (position_ == position - 1) {
            caption_ = describe(*next_step(), graph_);
        }
        ramify::apply(*next_step(), graph_);
    }
}

void Replay::rewind(int position) {
    for (; position_ > position; --position_) {
        const auto* proposal = std::get_if<Proposal>(&last_step()->event);
        if (proposal == nullptr) {
            graph_ = trajectory_.graph_after(position);
            break;
        }
        if (proposal->accepted) {
            graph_.edges.pop_back();
        }
    }
    position_ = position;
}

double Replay::seconds_for_next_step() const {
    // Each kind of step shares a budget, and a step of a rare kind does not get all of it.
    const auto share = [](double budget, int steps, double most) { return std::min(budget / steps, most); };
    if (std::holds_alternative<Move>(next_step()->event)) {
        return share(1.3, moves_, 0.12);
    }
    const bool lingers = last_step() != nullptr && intervention_in(*last_step()) != nullptr;
    return share(2.0, size() - moves_, 0.1) +
           (lingers ? share(1.2, tally_.rejected + tally_.relabelled, 0.5) : 0);
}

} // namespace ramify
