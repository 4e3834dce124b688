#include "core/graph/edits.h"
#include "core/graph/topology.h"
#include "core/sampling/bridging.h"
#include "core/sampling/gaps.h"
#include "core/sampling/joining.h"
#include "core/sampling/linker.h"
#include "core/sampling/mismatch.h"

#include <algorithm>
#include <map>

namespace ramify {
namespace {

constexpr int most_calls = 40;
constexpr int most_passes = 3;
constexpr double likely = 0.5;
constexpr double certain = 0.98;

/// In a large graph some link always lets in yet another. One for this many nodes is not worth a further
/// call.
constexpr int nodes_for_a_straggler = 500;

/// Whether the graph still has the junctions of the edges that it lacks, as isolated nodes and as nodes that
/// an edge only passes through. Then links belong at those nodes, and no edge is split to make another.
bool keeps_its_junctions(const Graph& view) {
    const Incidence incidence(view.node_count(), view.edges);
    int vacant = 0;
    for (int node = 0; node < view.node_count(); ++node) {
        vacant += incidence.degree(node) == 0 || incidence.degree(node) == 2 ? 1 : 0;
    }
    return 10 * vacant >= view.node_count();
}

/// The sample of a dense branch that is nearest to a place on its chord.
int nearest_sample(const Graph& graph, const std::vector<int>& chain, const Vec3& place) {
    std::vector<int> samples;
    for (std::size_t i = 1; i < chain.size(); ++i) {
        const Edge& before = graph.edges[chain[i - 1]];
        const Edge& after = graph.edges[chain[i]];
        samples.push_back(after.source == before.source || after.source == before.target ? after.source
                                                                                         : after.target);
    }
    return std::ranges::min(samples, {},
                            [&](int node) { return (graph.nodes[node].position - place).norm(); });
}

/// For each guess, whether no earlier one has an end at or beside one of its own.
std::vector<bool> first_in_neighbourhood(const std::vector<Guess>& guesses, const std::vector<Pair>& pairs,
                                         int nodes) {
    std::vector<int> first_at(nodes, static_cast<int>(guesses.size()));
    for (int g = static_cast<int>(guesses.size()) - 1; g >= 0; --g) {
        first_at[guesses[g].pair.first] = first_at[guesses[g].pair.second] = g;
    }
    std::vector<int> first_beside = first_at;
    for (const auto& [a, b] : pairs) {
        first_beside[a] = std::min(first_beside[a], first_at[b]);
        first_beside[b] = std::min(first_beside[b], first_at[a]);
    }
    std::vector<bool> first;
    first.reserve(guesses.size());
    for (const Guess& guess : guesses) {
        first.push_back(std::min(first_beside[guess.pair.first], first_beside[guess.pair.second]) ==
                        std::ssize(first));
    }
    return first;
}

class Completion {
public:
    Completion(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph,
               const CompleteOptions& options, const Watcher& watcher)
        : denoiser_(denoiser), rules_(rules), options_(options), run_(graph, watcher), random_(options.seed),
          view_(junction_view(graph)), may_split_(!keeps_its_junctions(view_.graph)),
          chosen_(options.only.begin(), options.only.end()) {
        for (const Link& link : options.rejected) {
            for (const Node& end : {link.source, link.target}) {
                rejected_.emplace(end.id, &link);
            }
        }
    }

    Sample run() && {
        std::vector<std::string> warnings = mismatches(view_.graph, denoiser_, rules_);
        if (is_dense(run_.graph(), view_) && bridge_gaps(run_, rules_, options_, likely) > 0) {
            view_ = junction_view(run_.graph());
        }
        for (int pass = 0; pass < most_passes; ++pass) {
            gaps_.reset();
            Linker linker(denoiser_, rules_, run_, options_.resamples, view_);
            if (!attach_roots(linker, link_nodes(linker))) {
                break;
            }
            view_ = junction_view(run_.graph());
        }
        return {std::move(run_).finish(), std::move(warnings)};
    }

    Sample join(const std::vector<Fragment>& fragments) && {
        if (is_dense(run_.graph(), view_)) {
            CompleteOptions inside = options_;
            for (const Fragment& fragment : fragments) {
                for (const int edge : fragment.violation.edges) {
                    inside.only.push_back(run_.graph().edges[edge].source);
                    inside.only.push_back(run_.graph().edges[edge].target);
                }
            }
            if (!inside.only.empty() && bridge_gaps(run_, rules_, inside, likely) > 0) {
                return {std::move(run_).finish()};
            }
        }
        must_join_ = true;
        Linker linker(denoiser_, rules_, run_, options_.resamples, view_);
        std::vector<Guess> guesses = ask(linker, candidate_pairs(linker.skeleton()));
        std::ranges::stable_sort(guesses, std::greater{}, &Guess::chance);
        Joining joining(view_, run_.graph(), fragments);
        std::vector<Guess> anchors;
        for (Guess guess : guesses) {
            if (!joining.wants(guess, linker)) {
                continue;
            }
            if (!guess.anchor) {
                if (linker.propose(guess, random_)) {
                    joining.note(guess);
                }
            } else if (may_split_ || view_.original_edges[guess.anchor->link].size() > 1) {
                anchors.push_back(guess);
                joining.note(guess);
            }
        }
        attach_roots(linker, anchors);
        return {std::move(run_).finish()};
    }

private:
    /// One call of the network, without the links that the options rule out.
    std::vector<Guess> ask(Linker& linker, const std::vector<Pair>& pairs) {
        std::vector<Guess> guesses = linker.guess(EdgeQuestion::without_roles(linker.skeleton(), pairs));
        if (!chosen_.empty() || !rejected_.empty()) {
            std::erase_if(guesses, [&](const Guess& guess) { return ruled_out(guess, linker.frame()); });
        }
        if (is_dense(run_.graph(), view_)) {
            std::erase_if(guesses, [&](const Guess& guess) { return unlike_a_gap(guess, linker.frame()); });
        }
        return guesses;
    }

    /// A tracing loses stretches of a vessel, not whole branches, so in a dense graph a link must continue a
    /// loose end, unless the rules demand one.
    bool unlike_a_gap(const Guess& guess, const Frame& frame) {
        constexpr double negligible = 0.01;
        if ((guess.chance < negligible && !must_join_) ||
            (guess.anchor && guess.anchor->link >= view_.graph.edge_count())) {
            return !guess.anchor;
        }
        if (!gaps_) {
            gaps_.emplace(run_.graph());
        }
        const int a = view_.original_node[guess.anchor ? guess.anchor->end : guess.pair.first];
        int b = view_.original_node[guess.pair.second];
        if (guess.anchor) {
            const std::vector<int>& chain = view_.original_edges[guess.anchor->link];
            b = chain.size() > 1 ? nearest_sample(run_.graph(), chain, frame.to_graph(guess.anchor->place))
                                 : run_.graph().edges[chain[0]].source;
        }
        const bool demanded = must_join_ || (rules_.structure.connected && gaps_->apart(a, b));
        return !gaps_->continues_an_end(a, b) && (!demanded || gaps_->reaches_an_island(a, b));
    }

    bool ruled_out(const Guess& guess, const Frame& frame) const {
        const auto [a, b] = guess.anchor ? Pair{guess.anchor->end, guess.anchor->end} : guess.pair;
        if (!chosen_.empty() && !chosen_.contains(view_.original_node[a]) &&
            !chosen_.contains(view_.original_node[b])) {
            return true;
        }
        const Node& source = view_.graph.nodes[a];
        const auto [first, last] = rejected_.equal_range(source.id);
        return std::any_of(first, last, [&](const auto& entry) {
            const Link& link = *entry.second;
            const Node landing =
                guess.anchor ? Node{.position = frame.to_graph(guess.anchor->place)} : view_.graph.nodes[b];
            return same_ends(link, {source, landing, guess.anchor || is_dense(run_.graph(), view_)});
        });
    }

    /// The chance that a pair must beat. Drawing it once for each pair makes the run a sample of the model.
    double bar(const Guess& guess) {
        constexpr double least = 0.02;
        if (!options_.draw || guess.chance <= least) {
            return likely;
        }
        return bars_.try_emplace(guess.pair, random_.uniform(least, 1 - least)).first->second;
    }

    /// Each call adds the surest of the likely links, of all and of each neighbourhood, and leaves the others
    /// for the next, which sees more of the graph. Returns the anchors that are likely once no such link is.
    std::vector<Guess> link_nodes(Linker& linker) {
        const std::vector<Pair> pairs = candidate_pairs(linker.skeleton());
        std::map<Pair, double> first_chances;
        for (int call = 0; call < most_calls; ++call) {
            run_.reach(1 - std::pow(0.8, call));
            std::vector<Guess> guesses = ask(linker, pairs);
            for (const Guess& guess : guesses) {
                if (call == 0 && !guess.anchor && guess.chance > 0.01) {
                    first_chances[guess.pair] = guess.chance;
                }
            }
            std::erase_if(guesses, [&](const Guess& guess) { return guess.chance <= bar(guess); });
            std::ranges::stable_sort(guesses, std::greater{},
                                     [&](const Guess& guess) { return guess.chance / bar(guess); });
            const auto first_anchor = std::ranges::stable_partition(guesses, [](const Guess& guess) {
                                          return !guess.anchor;
                                      }).begin();
            std::vector<Guess> anchors(first_anchor, guesses.end());
            guesses.erase(first_anchor, guesses.end());
            if (guesses.empty()) {
                return anchors;
            }
            add_surest(linker, guesses, pairs, first_chances);
            if (std::ssize(guesses) * nodes_for_a_straggler < linker.skeleton().node_count()) {
                return anchors;
            }
        }
        return {};
    }

    void add_surest(Linker& linker, const std::vector<Guess>& guesses, const std::vector<Pair>& pairs,
                    std::map<Pair, double>& first_chances) {
        const std::vector<bool> first_nearby =
            first_in_neighbourhood(guesses, pairs, linker.skeleton().node_count());
        std::vector<bool> changed(linker.skeleton().points.size());
        for (std::size_t g = 0; g < guesses.size(); ++g) {
            if (3 * g >= guesses.size() && guesses[g].chance <= certain && !first_nearby[g]) {
                continue;
            }
            Guess guess = guesses[g];
            // The latest chance takes all the links added so far for true, and the first knows of none of
            // them.
            guess.chance = (guess.chance + first_chances[guess.pair]) / 2;
            // Two guesses for one node may be rivals, each made without knowing of the other.
            const auto [a, b] = guess.pair;
            if (!changed[a] && !changed[b] && linker.propose(guess, random_)) {
                changed[a] = true;
                changed[b] = true;
            }
        }
    }

    /// Joins loose ends to their parents partway along. Returns whether another pass may find more.
    bool attach_roots(Linker& linker, const std::vector<Guess>& guesses) {
        std::set<int> ends;
        std::set<int> hosts;
        bool put_off = false;
        for (const Guess& guess : guesses) {
            const auto& [end, link, point] = *guess.anchor;
            // A link that this pass added has no chain yet; the next pass sees it, if it may split it.
            put_off |= may_split_ && link >= view_.graph.edge_count();
            if (link >= view_.graph.edge_count() || ends.contains(end) || hosts.contains(link)) {
                continue;
            }
            const std::vector<int>& chain = view_.original_edges[link];
            const Vec3 place = linker.frame().to_graph(point);
            const bool attached =
                chain.size() > 1
                    ? linker.attach(guess, nearest_sample(run_.graph(), chain, place), random_)
                    : may_split_ &&
                          linker.attach(guess, Split{chain[0], {unused_id(run_.graph()), place}}, random_);
            if (attached) {
                ends.insert(end);
                hosts.insert(link);
            }
        }
        return put_off || !ends.empty();
    }

    const Denoiser& denoiser_;
    const RuleSet& rules_;
    const CompleteOptions& options_;
    Run run_;
    Random random_;
    JunctionView view_;
    bool may_split_;
    std::set<int> chosen_;
    std::multimap<std::string, const Link*> rejected_; ///< By the id of either end.
    std::map<Pair, double> bars_;
    std::optional<Gaps> gaps_; ///< Of the graph in this pass.
    bool must_join_ = false;
};

} // namespace

Sample complete(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph,
                const CompleteOptions& options, const Watcher& watcher) {
    require_deletion_noise(denoiser.model());
    return Completion(denoiser, rules, graph, options, watcher).run();
}

Sample join(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph,
            const std::vector<Fragment>& fragments, const CompleteOptions& options, const Watcher& watcher) {
    require_deletion_noise(denoiser.model());
    return Completion(denoiser, rules, graph, options, watcher).join(fragments);
}

} // namespace ramify
