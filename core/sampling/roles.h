#pragma once

#include "core/model/random.h"
#include "core/sampling/sampler.h"

namespace ramify {

/// The model's censuses of one variant. The anatomy must outlive it.
class RolePrior {
public:
    /// Throws Error if the model does not know a label of the variant, or has seen no such graph.
    RolePrior(const Anatomy& anatomy, const RuleSet& rules, const Variant& variant);

    /// The role of each node: exactly `nodes` of them, if that is given.
    std::vector<Role> draw(std::optional<int> nodes, Random& random) const;

    /// Drops the censuses in which some node breaks Omega or the degree rule. Returns false, and drops
    /// nothing, if that is all of them.
    bool keep_only_lawful();

    /// Whether a graph in the model's own labels is of the variant.
    bool matches(const Graph& graph) const;

private:
    const Anatomy& anatomy_;
    const RuleSet& rules_;
    std::vector<std::pair<int, bool>> wanted_; ///< Labels, and whether each must be there or not be.
    std::vector<const Census*> censuses_;
};

} // namespace ramify
