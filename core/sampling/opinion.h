#pragma once

#include "core/model/denoiser.h"
#include "core/model/skeleton.h"

namespace ramify {

/// What a model thinks of the edges that a junction view has already. With no model, thick edges are trusted
/// more than thin ones, and labels that lie close in the rule set are alike.
class Opinion {
public:
    /// All three must outlive this.
    Opinion(const Denoiser* denoiser, const RuleSet& rules, const Graph& view);

    /// For each of these edges, a score that is higher the likelier it is to be real.
    std::vector<double> trust(const std::vector<int>& edges) const;

    /// For each edge of the view and each label of the rules: −log(chance), at most `most_surprise`. The
    /// model is not shown the labels of the `suspects`.
    std::vector<std::vector<double>> surprise(const std::vector<int>& suspects) const;

    static constexpr double most_surprise = 8;

private:
    Skeleton skeleton() const;

    const Denoiser* denoiser_;
    const RuleSet& rules_;
    const Graph& view_;
};

} // namespace ramify
