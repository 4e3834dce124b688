#pragma once

#include "core/model/random.h"
#include "core/model/skeleton.h"

// The harm that the edge network learns to undo. Each function returns the links that would mend it.
namespace ramify {

/// The paper's noising, up to `time` in [0, 1].
std::vector<Skeleton::Link> delete_links(Skeleton& skeleton, double time, Random& random);

/// Deletes `count` links, long and thick ones first. Even noising would seldom show a large tree without its
/// trunk.
std::vector<Skeleton::Link> delete_major_links(Skeleton& skeleton, int count, Random& random);

/// Cuts a gap into this share of the links, which leaves new loose ends, as a faint stretch of vessel does.
std::vector<Skeleton::Link> break_links(Skeleton& skeleton, double share, Random& random);

struct LostRoot {
    Skeleton::Link link;      ///< From the loose end; its target is `none`.
    std::pair<int, int> host; ///< The ends of the link that it should land on, the lower first.
};

/// At about this share of the forks, cuts 5 to 50% off the start of a side branch and smooths the fork away,
/// as thinning does. Keeps the number of nodes: the fork's becomes the loose end.
std::vector<LostRoot> lose_roots(Skeleton& skeleton, double share, Random& random);

/// Adds a few twigs that belong to nothing, and that nothing should join.
void add_islands(Skeleton& skeleton, Random& random);

} // namespace ramify
