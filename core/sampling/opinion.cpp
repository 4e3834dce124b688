#include "core/sampling/opinion.h"

#include "core/model/random.h"
#include "core/sampling/prediction.h"

#include <map>

namespace ramify {

Opinion::Opinion(const Denoiser* denoiser, const RuleSet& rules, const Graph& view)
    : denoiser_(denoiser), rules_(rules), view_(view) {}

Skeleton Opinion::skeleton() const {
    const Anatomy& anatomy = denoiser_->model().anatomy;
    return to_skeleton(view_, Frame::around(view_, anatomy.space), model_labels(view_, anatomy, rules_));
}

// The network only judges absent pairs, so each round hides some of the edges and asks for them back.
std::vector<double> Opinion::trust(const std::vector<int>& edges) const {
    constexpr int rounds = 6;
    constexpr double hidden_share = 0.7;
    std::vector<double> scores;
    scores.reserve(edges.size());
    for (const int edge : edges) {
        scores.push_back(std::log(view_.edges[edge].radius.value_or(1) + 1e-9));
    }
    if (denoiser_ == nullptr || edges.empty()) {
        return scores;
    }
    const auto ends = [&](int edge) -> Pair {
        return std::minmax(view_.edges[edge].source, view_.edges[edge].target);
    };
    const Skeleton whole = skeleton();
    EdgeQuestion question{candidate_pairs(whole)};
    std::map<Pair, std::pair<double, int>> logits; // Their sum and their number.
    for (const int edge : edges) {
        const Pair pair = ends(edge);
        if (logits.try_emplace(pair).second && pair.first != pair.second) {
            question.pairs.push_back(pair);
        }
    }
    std::ranges::sort(question.pairs);
    question.pairs.erase(std::unique(question.pairs.begin(), question.pairs.end()), question.pairs.end());

    Random random(0);
    for (int round = 0; round < rounds; ++round) {
        Skeleton shown = whole;
        for (const int edge : edges) {
            if (round == 0 || random.chance(hidden_share)) {
                shown.links[edge].source = none;
            }
        }
        std::erase_if(shown.links, [](const Skeleton::Link& link) { return link.source == none; });
        const Prediction prediction = predict(*denoiser_, shown, question);
        for (int row = shown.link_count(); row < prediction.rows.count(); ++row) {
            const auto found = logits.find(std::minmax(prediction.ends.from[row], prediction.ends.to[row]));
            if (found != logits.end()) {
                found->second.first += prediction.rows.row(row)[edge_output::logit];
                ++found->second.second;
            }
        }
    }
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const auto [sum, count] = logits[ends(edges[i])];
        scores[i] += sum / std::max(count, 1);
    }
    return scores;
}

std::vector<std::vector<double>> Opinion::surprise(const std::vector<int>& suspects) const {
    std::vector surprises(view_.edges.size(), std::vector(rules_.labels.size(), most_surprise));
    if (denoiser_ == nullptr) {
        const std::vector<int> labels = rules_.labels_of(view_);
        for (int edge = 0; edge < view_.edge_count(); ++edge) {
            for (int label = 0; label < rules_.label_count(); ++label) {
                surprises[edge][label] = 1.0 * std::abs(label - labels[edge]) / rules_.label_count();
            }
        }
        return surprises;
    }
    const Anatomy& anatomy = denoiser_->model().anatomy;
    const std::vector<int> rule_label = rule_labels(anatomy, rules_);
    Skeleton shown = skeleton();
    for (const int edge : suspects) {
        shown.links[edge].label = none;
    }
    const Rows answer = predict(*denoiser_, shown, {candidate_pairs(shown.points)}).rows;
    for (int edge = 0; edge < view_.edge_count(); ++edge) {
        std::vector<double> chances = label_chances(answer.row(edge), anatomy.label_count());
        if (const int given = shown.links[edge].label; given != none) { // No cause to doubt it.
            chances[given] = 1;
        }
        for (int label = 0; label < anatomy.label_count(); ++label) {
            if (rule_label[label] != none) {
                surprises[edge][rule_label[label]] = std::min(most_surprise, -std::log(chances[label]));
            }
        }
    }
    return surprises;
}

} // namespace ramify
