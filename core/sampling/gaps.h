#pragma once

#include "core/graph/graph.h"
#include "core/graph/topology.h"

namespace ramify {

/// Judges links in a densely sampled graph, such as one traced from a mask, by what the edge network does not
/// see: which way each loose end really points, how thick it is there, and how near the next wall is.
class Gaps {
public:
    struct Bridge {
        int end = none; ///< A loose end, or the bend that is left of a fork that lost its stem.
        int landing = none;
        double chance = 0;
        double radius = 0;
    };

    /// The graph is judged as it is now.
    explicit Gaps(const Graph& graph);

    /// For each end, its likeliest bridge to each other component nearby; the likeliest first.
    std::vector<Bridge> bridges(double least_chance) const;

    /// Whether a link between these nodes would carry a loose end on, and not be a whole new branch.
    bool continues_an_end(int a, int b) const;

    bool apart(int a, int b) const { return places_[a].component != places_[b].component; }

    /// Whether they are apart, and one is on a fragment so stubby that it may be no vessel at all.
    bool reaches_an_island(int a, int b) const;

private:
    struct Place {
        Vec3 position = Vec3::Zero();
        Vec3 heading = Vec3::Zero(); ///< Away from its branches: length 1 at a clear end, 0 on a straight.
        Vec3 flow = Vec3::Zero();    ///< Away from the thickest point of its component.
        double radius = 0;
        int component = 0;
        int end = none; ///< A loose end that it is just short of.
        bool loose = false;
        bool may_start = false;
    };

    struct Piece {
        double length = 0;
        int thickest = none;
    };

    void follow_branches(int node, const Graph& graph, const Incidence& incidence);
    void follow_flow(const Graph& graph, const Incidence& incidence);
    int foremost(int node, int towards) const;
    double width(int node) const;
    double log_odds(int end, int landing, double farthest = HUGE_VAL) const;

    double step_ = 0; ///< The usual distance between nodes.
    std::vector<Place> places_;
    std::vector<Piece> pieces_;
};

} // namespace ramify
