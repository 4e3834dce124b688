#include "core/sampling/linker.h"

#include "core/sampling/prediction.h"

#include <numeric>

namespace ramify {
namespace {

std::vector<int> every_node(const Graph& graph) {
    std::vector<int> nodes(graph.nodes.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    return nodes;
}

} // namespace

Linker::Linker(const Denoiser& denoiser, const RuleSet& rules, Run& run, int resamples)
    : Linker(denoiser, rules, run, resamples, run.graph(), every_node(run.graph()), true) {}

Linker::Linker(const Denoiser& denoiser, const RuleSet& rules, Run& run, int resamples,
               const JunctionView& view)
    : Linker(denoiser, rules, run, resamples, view.graph, view.original_node, false) {}

Linker::Linker(const Denoiser& denoiser, const RuleSet& rules, Run& run, int resamples, const Graph& view,
               std::vector<int> graph_node, bool draws)
    : denoiser_(denoiser), rules_(rules), run_(run), resamples_(resamples),
      graph_node_(std::move(graph_node)), draws_(draws),
      frame_(Frame::around(view, denoiser.model().anatomy.space)),
      skeleton_(to_skeleton(view, frame_, model_labels(view, denoiser.model().anatomy, rules))),
      projector_(std::in_place, run.graph(), rules),
      rule_label_(rule_labels(denoiser.model().anatomy, rules)) {}

std::vector<Guess> Linker::guess(const EdgeQuestion& question) {
    run_.pause_point();
    if (question.pairs.empty()) {
        return {};
    }
    Prediction prediction = predict(denoiser_, skeleton_, question);
    answer_ = std::move(prediction.rows);
    const int first_anchor = answer_.count() - static_cast<int>(question.anchors.size());
    std::vector<Guess> guesses;
    for (int row = skeleton_.link_count(); row < answer_.count(); ++row) {
        Guess guess{std::minmax(prediction.ends.from[row], prediction.ends.to[row]),
                    edge_chance(answer_.row(row)),
                    likeliest_label(answer_.row(row), static_cast<int>(rule_label_.size())), row};
        if (row >= first_anchor) {
            guess.anchor = question.anchors[row - first_anchor];
        }
        if (!std::isnan(guess.chance) && (guess.anchor || !rejected_.contains(guess.pair))) {
            guesses.push_back(guess);
        }
    }
    return guesses;
}

bool Linker::admits(Pair pair, int label) {
    return !projector_->conflict(graph_node_[pair.first], graph_node_[pair.second], rule_label_[label]);
}

bool Linker::propose(const Guess& guess, Random& random) {
    const auto [a, b] = guess.pair;
    auto [proposal, label] = decide(*projector_, guess, graph_node_[a], graph_node_[b], random);
    const bool accepted = proposal.accepted;
    if (accepted) {
        skeleton_.links.push_back(
            {a, b, label, static_cast<float>(proposal.edge.radius.value_or(0) / frame_.size)});
    } else {
        rejected_.insert(guess.pair);
    }
    run_.take({Act::edges, std::move(proposal)});
    return accepted;
}

bool Linker::attach(const Guess& guess, const std::variant<int, Split>& landing, Random& random) {
    run_.pause_point();
    const int end = graph_node_[guess.anchor->end];
    const Split* split = std::get_if<Split>(&landing);
    if (split == nullptr) {
        Proposal proposal = decide(*projector_, guess, end, std::get<int>(landing), random).first;
        const bool accepted = proposal.accepted;
        if (accepted) {
            run_.take({Act::edges, std::move(proposal)});
        }
        return accepted;
    }
    if (const int host = rules_.find(run_.graph().edges[split->edge].label);
        rules_.omega.forbids(host, host)) {
        return false;
    }
    Graph trial = run_.graph();
    apply({Act::edges, *split}, trial);
    Projector projector(trial, rules_);
    Proposal proposal = decide(projector, guess, end, trial.node_count() - 1, random).first;
    if (!proposal.accepted) {
        return false;
    }
    projector_.emplace(std::move(projector));
    run_.take({Act::edges, *split});
    run_.take({Act::edges, std::move(proposal)});
    return true;
}

std::pair<Proposal, int> Linker::decide(Projector& projector, const Guess& guess, int source, int target,
                                        Random& random) const {
    const Anatomy& anatomy = denoiser_.model().anatomy;
    const std::span<const float> answer = answer_.row(guess.row);
    const std::vector<double> chances = label_chances(answer, anatomy.label_count());
    std::vector<int> labels;
    const std::vector<Draw> draws = projector.propose(source, target, guess.insist ? 0 : resamples_, [&] {
        const bool given = guess.insist || (labels.empty() && !draws_);
        return rule_label_[labels.emplace_back(given ? guess.label : random.weighted(chances))];
    });

    Proposal proposal{.edge = {source, target, anatomy.labels[labels.back()].name},
                      .accepted = !draws.back().conflict};
    if (const double radius = radius_of(answer, labels.back(), random); radius > 0) {
        proposal.edge.radius = radius;
    }
    if (!draws_) {
        proposal.edge.confidence = std::round(1000 * guess.chance) / 1000;
    }
    for (std::size_t d = 0; d < draws.size() && draws[d].conflict; ++d) {
        const auto [rule, edge] = *draws[d].conflict;
        const bool search = rule == Rule::cycle && run_.watched();
        proposal.refusals.push_back({anatomy.labels[labels[d]].name, rule,
                                     search ? projector.first_edge_towards(source, target) : edge});
    }
    return {std::move(proposal), labels.back()};
}

double Linker::radius_of(std::span<const float> answer, int label, Random& random) const {
    const Anatomy& anatomy = denoiser_.model().anatomy;
    const LabelStatistics& seen = anatomy.labels[label];
    if (seen.greatest_radius == 0) {
        return 0;
    }
    const float spread = draws_ ? std::exp(std::min(answer[edge_output::log_spread], 0.0F)) : 0;
    const double radius = frame_.size * decode_radius(answer[edge_output::radius] + spread * random.normal());
    // Labels such as the airway's are classes of radius, so the two must agree.
    return run_.graph().unit == anatomy.unit ? std::clamp(radius, seen.least_radius, seen.greatest_radius)
                                             : radius;
}

} // namespace ramify
