#pragma once

#include "core/sampling/linker.h"

#include <map>

namespace ramify {

/// Tells which guesses about a junction view would mend one of some fragments.
class Joining {
public:
    /// The view and the fragments must outlive this.
    Joining(const JunctionView& view, const Graph& graph, const std::vector<Fragment>& fragments);

    /// Whether the link leads out of a fragment that has none yet, is likely enough, and would be let in. For
    /// a stray piece of a label it must lead to the rest of that label, and the guess is set to insist on it.
    bool wants(Guess& guess, Linker& linker);

    /// Takes note of a link that wants() chose last.
    void note(const Guess& guess);

private:
    bool leads_out(const Fragment& fragment, int inside, int outside, Guess& guess, const Skeleton& skeleton);

    const JunctionView& view_;
    Incidence incidence_;
    DisjointSets components_;
    std::multimap<int, const Fragment*> fragments_at_; ///< By node of the view.
    std::set<const Fragment*> mended_;
    const Fragment* chosen_ = nullptr;
};

} // namespace ramify
