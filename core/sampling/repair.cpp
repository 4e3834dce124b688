#include "core/sampling/repair.h"

#include "core/graph/measures.h"
#include "core/graph/topology.h"
#include "core/sampling/bridging.h"
#include "core/sampling/fixes.h"
#include "core/sampling/mismatch.h"

#include <boost/algorithm/string/join.hpp>

#include <algorithm>

namespace ramify {
namespace {

/// A fragment up to this share of the graph's length may be an artefact. A larger one is never dropped.
constexpr double small_share = 0.03;

/// The rules say that a fragment belongs somewhere, so less than even odds will do for its link.
constexpr double chance_for_small_fragments = 0.2;
constexpr double chance_for_a_bridge = 0.35;

class Repairing {
public:
    Repairing(const Denoiser& denoiser, const RuleSet& rules, Graph graph, const CompleteOptions& options,
              const Watcher& watcher)
        : denoiser_(denoiser), rules_(rules),
          options_{.seed = options.seed, .resamples = options.resamples, .rejected = options.rejected},
          watcher_{watcher.stop}, result_{{std::move(graph)}} {}

    Repair run() && {
        Graph& graph = result_.graph;
        bridge();
        mend(fix_structure);
        if (std::ranges::any_of(graph.edges, [](const Edge& edge) { return edge.label.empty(); })) {
            const auto blank = [&] { return std::ranges::count(graph.edges, "", &Edge::label); };
            result_.labelled = static_cast<int>(blank());
            graph = label(denoiser_, rules_, graph, watcher_).graph;
            result_.labelled -= static_cast<int>(blank());
        }
        mend(fix_clashes);
        result_.warnings = link(complete(denoiser_, rules_, graph, options_, watcher_));
        mend(fix_stray_labels);
        join_fragments();
        drop_small_fragments();
        give_up_stray_pieces();
        if (const std::vector<Violation> unmet = check(graph, rules_); !unmet.empty()) {
            result_.warnings.push_back("No repair was found for this: " + describe(graph, unmet[0]) + ".");
        }
        return std::move(result_);
    }

private:
    /// The gaps of a dense graph come first, so that it is labelled whole. Classes of radius can be put right
    /// afterwards, and do not stand in the way.
    void bridge() {
        if (!is_dense(result_.graph, junction_view(result_.graph))) {
            return;
        }
        RuleSet rules = rules_;
        if (std::ranges::all_of(rules.labels,
                                [](const Label& label) { return label.least_radius.has_value(); })) {
            rules.omega = {};
        }
        Run run(std::move(result_.graph), watcher_);
        result_.linked += bridge_gaps(run, rules, options_, chance_for_a_bridge);
        result_.graph = std::move(run).finish();
    }

    void mend(decltype(fix_structure) find_fix) {
        watcher_.pause_point();
        const CountedFix fix = find_fix(&denoiser_, rules_, result_.graph, check(result_.graph, rules_));
        result_.relabelled += fix.relabelled_branches;
        result_.deleted += fix.deleted_branches;
        apply(fix, result_.graph);
    }

    /// Returns the sample's warnings.
    std::vector<std::string> link(Sample linked) {
        const int splits = linked.graph.node_count() - result_.graph.node_count();
        result_.linked += linked.graph.edge_count() - result_.graph.edge_count() - splits;
        result_.graph = std::move(linked.graph);
        return std::move(linked.warnings);
    }

    double small_length() const { return small_share * measure(result_.graph).total_length; }

    /// Two fragments may be joined to each other first, so this goes on while it helps.
    void join_fragments() {
        std::vector<Violation> unmet = check(result_.graph, rules_);
        while (!unmet.empty()) {
            const double small = small_length();
            std::vector<Fragment> fragments;
            fragments.reserve(unmet.size());
            for (const Violation& violation : unmet) {
                fragments.push_back({violation, length_of(result_.graph, violation.edges) > small
                                                    ? 0
                                                    : chance_for_small_fragments});
            }
            Sample joined = join(denoiser_, rules_, result_.graph, fragments, options_, watcher_);
            std::vector<Violation> left = check(joined.graph, rules_);
            if (left.size() >= unmet.size()) {
                return;
            }
            link(std::move(joined));
            unmet = std::move(left);
        }
    }

    void drop_small_fragments() {
        Graph& graph = result_.graph;
        const double small = small_length();
        const Components components(graph.node_count(), graph.edges);
        std::vector<bool> dropped(components.count());
        for (const Violation& violation : check(graph, rules_)) {
            const bool whole_component = violation.rule == Rule::connected || violation.rule == Rule::source;
            if (whole_component && length_of(result_.graph, violation.edges) < small) {
                dropped[components.of_node[violation.node]] = true;
            }
        }
        Fix fix;
        for (int node = 0; node < graph.node_count(); ++node) {
            if (dropped[components.of_node[node]]) {
                fix.deleted_nodes.push_back(node);
            }
        }
        result_.dropped = static_cast<int>(std::ranges::count(dropped, true));
        apply(fix, graph);
    }

    /// What could be neither joined nor plausibly renamed, such as a second Pcom, takes any label that fits,
    /// or goes if nothing hangs on it.
    void give_up_stray_pieces() {
        const double longest = 4 * small_length();
        std::vector<Violation> unmet = check(result_.graph, rules_);
        for (std::size_t v = 0; v < unmet.size();) {
            watcher_.pause_point();
            const Violation& piece = unmet[v++];
            if (piece.rule != Rule::one_piece || length_of(result_.graph, piece.edges) > longest) {
                continue;
            }
            const Fix fix = fix_for(nullptr, rules_, result_.graph, piece);
            Graph trial = result_.graph;
            apply(fix, trial);
            if (std::vector<Violation> left = check(trial, rules_); left.size() < unmet.size()) {
                ++(fix.relabelled.empty() ? result_.deleted : result_.relabelled);
                result_.graph = std::move(trial);
                unmet = std::move(left);
                --v;
            }
        }
    }

    const Denoiser& denoiser_;
    const RuleSet& rules_;
    CompleteOptions options_;
    Watcher watcher_;
    Repair result_;
};

} // namespace

Repair repair(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph,
              const CompleteOptions& options, const Watcher& watcher) {
    require_deletion_noise(denoiser.model());
    return Repairing(denoiser, rules, graph, options, watcher).run();
}

std::string describe(const Repair& repair) {
    std::vector<std::string> parts;
    const auto say = [&](const char* verb, int count, const char* one, const char* many) {
        if (count > 0) {
            parts.push_back(verb + (" " + std::to_string(count)) + " " + (count == 1 ? one : many));
        }
    };
    say("labelled", repair.labelled, "edge", "edges");
    say("relabelled", repair.relabelled, "branch", "branches");
    say("deleted", repair.deleted, "branch", "branches");
    say("added", repair.linked, "link", "links");
    say("dropped", repair.dropped, "small fragment", "small fragments");
    return parts.empty() ? "changed nothing" : boost::join(parts, ", ");
}

} // namespace ramify
