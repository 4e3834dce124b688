#include "core/rules/violations.h"

#include "core/graph/topology.h"

#include <algorithm>
#include <array>
#include <map>

namespace ramify {
namespace {

class Checker {
public:
    Checker(const Graph& graph, const RuleSet& rules)
        : graph_(graph), rules_(rules), labels_(rules.labels_of(graph)),
          incidence_(graph.node_count(), graph.edges) {}

    std::vector<Violation> run() && {
        const Structure& structure = rules_.structure;
        for (int node = 0; node < graph_.node_count(); ++node) {
            check_omega(node);
        }
        if (structure.acyclic) {
            check_cycles();
        }
        if (structure.max_degree) {
            check_degrees(*structure.max_degree);
        }
        check_components();
        if (structure.one_piece_per_label) {
            check_pieces();
        }
        std::ranges::stable_sort(found_, {}, &Violation::rule);
        return std::move(found_);
    }

private:
    void check_omega(int node) {
        here_.clear();
        for (const int edge : incidence_.at(node)) {
            here_.emplace_back(labels_[edge], edge);
        }
        std::ranges::sort(here_);
        here_.erase(std::unique(here_.begin(), here_.end()), here_.end());
        // Only the first edge of each label is paired, so a hub costs its labels squared, not its degree.
        const auto starts_label = [&](std::size_t i) {
            return i == 0 || here_[i - 1].first != here_[i].first;
        };
        for (std::size_t i = 0; i < here_.size(); ++i) {
            for (std::size_t j = i + 1; j < here_.size() && starts_label(i); ++j) {
                if ((j == i + 1 || starts_label(j)) && rules_.omega.forbids(here_[i].first, here_[j].first)) {
                    report_clash(node, here_[i].second, here_[j].second);
                }
            }
        }
    }

    void report_clash(int node, int first, int second) {
        Violation violation{Rule::omega, node, {first, second}};
        for (const auto& [label, edge] : here_) {
            if ((label == labels_[first] || label == labels_[second]) && edge != first && edge != second) {
                violation.edges.push_back(edge);
            }
        }
        found_.push_back(std::move(violation));
    }

    void check_cycles() {
        DisjointSets sets(graph_.node_count());
        for (int e = 0; e < graph_.edge_count(); ++e) {
            if (!sets.join(graph_.edges[e].source, graph_.edges[e].target)) {
                found_.push_back({Rule::cycle, graph_.edges[e].source, {e}});
            }
        }
    }

    void check_degrees(int limit) {
        for (int node = 0; node < graph_.node_count(); ++node) {
            if (incidence_.degree(node) > limit) {
                found_.push_back(
                    {Rule::degree, node, {incidence_.at(node).begin(), incidence_.at(node).end()}});
            }
        }
    }

    void check_components() {
        const bool needs_source = std::ranges::any_of(rules_.labels, &Label::source);
        if (!needs_source && !rules_.structure.connected) {
            return;
        }
        const Components components(graph_.node_count(), graph_.edges);
        std::vector<Violation> parts(components.count());
        for (int node = graph_.node_count() - 1; node >= 0; --node) {
            parts[components.of_node[node]].node = node;
        }
        for (int e = 0; e < graph_.edge_count(); ++e) {
            parts[components.of_node[graph_.edges[e].source]].edges.push_back(e);
        }
        const auto largest = std::ranges::max_element(components.sizes) - components.sizes.begin();
        const auto is_source = [&](int e) { return labels_[e] != none && rules_.labels[labels_[e]].source; };
        for (int c = 0; c < components.count(); ++c) {
            if (rules_.structure.connected && c != largest) {
                found_.push_back({Rule::connected, parts[c].node, parts[c].edges});
            }
            if (needs_source && std::ranges::none_of(parts[c].edges, is_source)) {
                found_.push_back({Rule::source, parts[c].node, parts[c].edges});
            }
        }
    }

    void check_pieces() {
        DisjointSets sets(graph_.edge_count());
        std::vector<std::pair<int, int>> last_seen(rules_.labels.size(), {none, none}); // Node and edge.
        for (int node = 0; node < graph_.node_count(); ++node) {
            for (const int edge : incidence_.at(node)) {
                if (labels_[edge] == none) {
                    continue;
                }
                if (last_seen[labels_[edge]].first == node) {
                    sets.join(edge, last_seen[labels_[edge]].second);
                }
                last_seen[labels_[edge]] = {node, edge};
            }
        }
        std::vector<std::map<int, std::vector<int>>> pieces(rules_.labels.size());
        for (int e = 0; e < graph_.edge_count(); ++e) {
            if (labels_[e] != none) {
                pieces[labels_[e]][sets.find(e)].push_back(e);
            }
        }
        for (const auto& of_label : pieces) {
            const auto largest =
                std::ranges::max_element(of_label, {}, [](const auto& piece) { return piece.second.size(); });
            for (const auto& [root, edges] : of_label) {
                if (root != largest->first) {
                    found_.push_back({Rule::one_piece, graph_.edges[edges[0]].source, edges});
                }
            }
        }
    }

    const Graph& graph_;
    const RuleSet& rules_;
    std::vector<int> labels_;
    Incidence incidence_;
    std::vector<std::pair<int, int>> here_; ///< Label and index of the edges at the node being checked.
    std::vector<Violation> found_;
};

} // namespace

std::string_view name_of(Rule rule) {
    static constexpr std::array names{"omega", "cycle", "degree", "connected", "source", "one-piece"};
    return names.at(static_cast<std::size_t>(rule));
}

std::vector<Violation> check(const Graph& graph, const RuleSet& rules) {
    return Checker(graph, rules).run();
}

std::string describe(const Graph& graph, const Violation& violation) {
    const std::string& node = graph.nodes[violation.node].id;
    const auto edge = [&](int i) { return describe(graph, graph.edges[violation.edges[i]]); };
    const std::string part = violation.edges.empty() ? "Node " + node : "The fragment with " + edge(0);
    switch (violation.rule) {
    case Rule::omega:
        return edge(0) + " may not meet " + edge(1) + " at " + node;
    case Rule::cycle:
        return edge(0) + " closes a cycle";
    case Rule::degree:
        return "Node " + node + " has " + std::to_string(violation.edges.size()) + " edges, too many";
    case Rule::connected:
        return part + " is not connected to the rest";
    case Rule::source:
        return part + " is not connected to a source";
    case Rule::one_piece:
        return edge(0) + " is apart from the rest of " + graph.edges[violation.edges[0]].label;
    }
    return {};
}

} // namespace ramify
