#pragma once

#include "core/graph/topology.h"
#include "core/mask/solid.h"

namespace ramify {

/// Groups the runs that have one value and are connected, if only by corners.
Components pieces_of_runs(const Mask& mask);

/// The connected pieces of each value in a mask, and where they touch.
struct LabelPieces {
    struct Contact {
        std::array<int, 2> pieces;
        std::vector<int> cells; ///< A connected patch: the cells of each piece that touch the other.
    };

    LabelPieces(const Mask& mask, const Solid& solid);

    std::vector<int> of_cell; ///< `none` in the background.
    std::vector<Mask> masks;  ///< Each piece on a grid that just holds it.
    std::vector<Contact> contacts;
};

} // namespace ramify
