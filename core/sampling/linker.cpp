#include "core/sampling/linker.h"

#include "core/model/features.h"

#include <algorithm>

namespace ramify {

Linker::Linker(const Denoiser& denoiser, const RuleSet& rules, Run& run, const Graph& view,
               std::vector<int> graph_node, Manner manner, int resamples)
    : denoiser_(denoiser), run_(run), graph_node_(std::move(graph_node)), manner_(manner),
      resamples_(resamples), frame_(Frame::around(view, denoiser.model().anatomy.space)),
      skeleton_(to_skeleton(view, frame_, model_labels(view, denoiser.model().anatomy, rules))),
      projector_(run.graph(), rules) {
    for (const LabelStatistics& label : denoiser.model().anatomy.labels) {
        rule_label_.push_back(rules.find(label.name));
    }
}

std::vector<Guess> Linker::guess(const std::vector<Pair>& candidates, const std::vector<Role>& open) {
    if (candidates.empty()) {
        return {};
    }
    EdgeInput input;
    append_edge_input(input, skeleton_, candidates, open, static_cast<int>(rule_label_.size()));
    answer_ = denoiser_.networks().edges(input);
    std::vector<Guess> guesses;
    for (int row = skeleton_.link_count(); row < answer_.count(); ++row) {
        const Pair pair{input.pair_ends.from[row], input.pair_ends.to[row]};
        const double chance = 1 / (1 + std::exp(-double{answer_.row(row)[edge_output::logit]}));
        if (chance > 0 && !rejected_.contains(pair)) {
            guesses.push_back({pair, chance, row});
        }
    }
    return guesses;
}

bool Linker::propose(const Guess& guess, Random& random) {
    const Anatomy& anatomy = denoiser_.model().anatomy;
    const std::span<const float> answer = answer_.row(guess.row);
    const std::span<const float> logits = answer.subspan(edge_output::first_label, rule_label_.size());
    const auto likeliest = std::ranges::max_element(logits);
    std::vector<double> weights;
    for (const float logit : logits) {
        weights.push_back(std::exp(logit - *likeliest));
    }

    const int source = graph_node_[guess.pair.first];
    const int target = graph_node_[guess.pair.second];
    std::vector<int> labels;
    const std::vector<Draw> draws = projector_.propose(source, target, resamples_, [&] {
        const bool take_likeliest = labels.empty() && manner_ == Manner::likeliest;
        labels.push_back(take_likeliest ? static_cast<int>(likeliest - logits.begin())
                                        : random.weighted(weights));
        return rule_label_[labels.back()];
    });

    Proposal proposal{.edge = {source, target, anatomy.labels[labels.back()].name},
                      .accepted = !draws.back().conflict};
    const double radius = radius_of(answer, labels.back(), random);
    if (radius > 0) {
        proposal.edge.radius = radius;
    }
    if (manner_ == Manner::likeliest) {
        proposal.edge.confidence = std::round(1000 * guess.chance) / 1000;
    }
    for (std::size_t d = 0; d < draws.size() && draws[d].conflict; ++d) {
        const auto [rule, edge] = *draws[d].conflict;
        const bool search = rule == Rule::cycle && run_.watched();
        proposal.refusals.push_back({anatomy.labels[labels[d]].name, rule,
                                     search ? projector_.first_edge_towards(source, target) : edge});
    }
    const bool accepted = proposal.accepted;
    if (accepted) {
        skeleton_.links.push_back(
            {guess.pair.first, guess.pair.second, labels.back(), static_cast<float>(radius / frame_.size)});
    } else {
        rejected_.insert(guess.pair);
    }
    run_.take({Act::edges, std::move(proposal)});
    return accepted;
}

double Linker::radius_of(std::span<const float> answer, int label, Random& random) const {
    const Anatomy& anatomy = denoiser_.model().anatomy;
    const LabelStatistics& seen = anatomy.labels[label];
    if (seen.greatest_radius == 0) {
        return 0;
    }
    const float spread =
        manner_ == Manner::drawn ? std::exp(std::min(answer[edge_output::log_spread], 0.0F)) : 0;
    const double radius = frame_.size * decode_radius(answer[edge_output::radius] + spread * random.normal());
    // Labels such as the airway's are classes of radius, so the two must agree.
    return run_.graph().unit == anatomy.unit ? std::clamp(radius, seen.least_radius, seen.greatest_radius)
                                             : radius;
}

} // namespace ramify
