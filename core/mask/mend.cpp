#include "core/mask/mend.h"

#include "core/mask/draw.h"
#include "core/mask/trace.h"

#include <algorithm>

namespace ramify {

Mask voxels_of_links(const Mask& mask, const Graph& completed, const RuleSet& rules) {
    // A traced radius reaches to the centre of the first voxel outside, which the tube must not take in.
    const double excess = 0.3 * mask.grid.voxel_size();
    const std::map<VoxelValue, std::string> labels = labels_for(mask, rules);
    std::vector<Tube> tubes;
    for (const Edge& link : completed.edges) {
        if (!link.confidence || mask.runs.empty()) {
            continue;
        }
        Tube tube{completed.nodes[link.source].position, completed.nodes[link.target].position,
                  std::max(0.0, link.radius.value_or(0) - excess), mask.runs[0].value};
        for (Vec3* end : {&tube.to, &tube.from}) {
            if (const std::optional<Voxel> voxel = mask.voxel_near(*end)) {
                *end = mask.grid.position(voxel->cast<double>());
                tube.value = *mask.at(*voxel);
            }
        }
        const auto gives_label = [&](const auto& entry) { return entry.second == link.label; };
        if (const auto named = std::ranges::find_if(labels, gives_label);
            named != labels.end() && !(labels.contains(tube.value) && labels.at(tube.value) == link.label)) {
            tube.value = named->first;
        }
        tubes.push_back(tube);
    }
    return without(draw_tubes(tubes, mask.grid), mask);
}

} // namespace ramify
