#pragma once

#include <QColor>

#include <string>
#include <unordered_map>
#include <vector>

namespace ramify {

struct Graph;
struct RuleSet;

/// The colour of each label: the rule set's, or else one of its own.
class LabelColors {
public:
    struct Entry {
        QString name; ///< Empty for the edges without a label.
        QColor color;
    };

    /// For edges without a label and nodes without an edge.
    static constexpr QColor neutral{0x94, 0x9c, 0xa8};

    LabelColors() = default;
    LabelColors(const Graph& graph, const RuleSet& rules);

    QColor of(const std::string& label) const;

    /// The labels that the graph uses, those of the rule set first and in its order.
    const std::vector<Entry>& in_use() const { return in_use_; }

    /// For each edge of the graph, its place in in_use().
    const std::vector<int>& entry_of_edge() const { return entry_of_edge_; }

private:
    std::unordered_map<std::string, QColor> colors_;
    std::vector<Entry> in_use_;
    std::vector<int> entry_of_edge_;
};

} // namespace ramify
