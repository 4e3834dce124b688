#pragma once

#include "core/graph/graph.h"

#include <set>
#include <string_view>

namespace ramify {

struct Label {
    std::string name;
    std::string color;        ///< "#rrggbb".
    std::vector<int> numbers; ///< What files that number their labels call it.
    bool source = false;      ///< If any label is a source, every component must hold one.

    /// Set where labels are classes of radius, listed from thin to thick.
    std::optional<double> least_radius;

    std::vector<std::string> aliases; ///< Other names for it: what models and files from before a rename say.

    bool operator==(const Label&) const = default;
};

struct Structure {
    bool acyclic = false;
    std::optional<int> max_degree;
    bool connected = false;
    bool one_piece_per_label = false;

    bool operator==(const Structure&) const = default;
};

/// Which pairs of labels may not share a node. Symmetric by construction; `none` clashes with nothing.
class Omega {
public:
    bool forbids(int a, int b) const { return forbidden_.contains(std::minmax(a, b)); }
    void set(int a, int b, bool forbidden);

    bool operator==(const Omega&) const = default;

private:
    std::set<std::pair<int, int>> forbidden_;
};

/// Names the edge labels and says which graphs are valid.
struct RuleSet {
    std::string name;
    std::vector<Label> labels;
    Omega omega; ///< Indexed like `labels`.
    Structure structure;

    int label_count() const { return static_cast<int>(labels.size()); }

    /// The index of the label with this name or alias, in any letter case, or with this number; else `none`.
    int find(std::string_view label) const;

    /// find() for each edge.
    std::vector<int> labels_of(const Graph& graph) const;

    bool operator==(const RuleSet&) const = default;
};

/// The graph's labels that the rule set does not name, sorted.
std::vector<std::string> unknown_labels(const Graph& graph, const RuleSet& rules);

/// A colour for the label at `index` when nobody has chosen one.
std::string default_color(int index);

} // namespace ramify
