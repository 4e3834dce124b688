#pragma once

#include "core/model/random.h"
#include "core/model/skeleton.h"

namespace ramify {

/// Makes a traced circle of Willis look like one thinned from a tightly cropped segmentation: stubs for the
/// long arteries, another tilt of the head, spurs, and the variants that tracings leave out.
class TightScan {
public:
    explicit TightScan(const Anatomy& anatomy);

    /// Adds 3rd-A2 to an anatomy that lacks it, if the rules name it, so that apply() can teach it.
    static void add_missing_label(Anatomy& anatomy, const RuleSet& rules);

    /// Does nothing to another anatomy.
    void apply(Skeleton& skeleton, Random& random) const;

private:
    void vary_anterior_arteries(Skeleton& skeleton, Random& random) const;

    int acom_;
    int third_a2_;
    float millimetre_;
};

} // namespace ramify
