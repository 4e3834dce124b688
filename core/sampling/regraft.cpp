#include "core/sampling/stage.h"

#include <algorithm>
#include <map>

namespace ramify {
namespace {

using Link = Skeleton::Link;

/// Works out on a copy which links go, which nodes move and which links come.
class Regrafting {
public:
    Regrafting(const Stage& stage, const Skeleton& skeleton)
        : stage_(stage), skeleton_(skeleton), first_new_(skeleton.link_count()), at_(skeleton.points.size()),
          rule_label_(rule_labels(stage.anatomy(), stage.rules)) {
        for (int l = 0; l < first_new_; ++l) {
            at_[skeleton.links[l].source].push_back(l);
            at_[skeleton.links[l].target].push_back(l);
        }
        for (const Role& role : stage.roles) {
            if (role.size() > 2 && role.front() == role.back()) {
                twig_labels_.insert(role.front());
            }
        }
    }

    void plan() {
        if (twig_labels_.empty() || stage_.rules.structure.max_degree.value_or(3) < 3) {
            return;
        }
        if (!stage_.rules.structure.one_piece_per_label) {
            release_stumps_and_thick_bends();
        }
        for (int node = 0; node < skeleton_.node_count(); ++node) {
            if (is_one_twig_too_many(node) && may_change_role(node)) {
                release(node);
            }
        }
        for (int fork = 0; fork < skeleton_.node_count(); ++fork) {
            if (const int donor = lacks_twig(fork) && twig_label(fork) != none ? best_donor(fork) : none;
                donor != none) {
                release(donor);
                graft(donor, fork);
            }
        }
        sprout_from_spare_pairs();
    }

    /// Takes the planned steps.
    void carry_out(const Frame& frame) const {
        Removal removal;
        std::map<Pair, int> labels;
        for (int l = 0; l < skeleton_.link_count(); ++l) {
            const Link& link = skeleton_.links[l];
            if (l < first_new_ && link.source == none) {
                removal.edges.push_back(l);
            } else if (l >= first_new_ && link.source != none) {
                labels[std::minmax(link.source, link.target)] = link.label;
            }
        }
        if (labels.empty()) {
            return;
        }
        if (!removal.edges.empty()) {
            stage_.run.take({Act::edges, std::move(removal)});
        }
        stage_.run.take({Act::edges, move_to(skeleton_.points, frame)});
        Linker linker = stage_.linker();
        EdgeQuestion question;
        for (const auto& [pair, label] : labels) {
            question.pairs.push_back(pair);
        }
        for (Guess guess : linker.guess(question)) {
            guess.label = labels.at(guess.pair);
            guess.insist = true;
            linker.propose(guess, stage_.random);
        }
    }

private:
    int neighbour(int node, int i) const { return skeleton_.links[at_[node][i]].other_end(node); }
    int label_at(int node, int i) const { return skeleton_.links[at_[node][i]].label; }
    bool lacks_twig(int node) const { return at_[node].size() == 2 && stage_.roles[node].size() != 2; }

    double thickness(int label) const { return stage_.anatomy().labels[label].greatest_radius; }

    /// Where each label is one piece, a node at which two labels are to meet cannot be spared.
    bool may_change_role(int node) const {
        const Role& role = stage_.roles[node];
        return role.front() == role.back() || !stage_.rules.structure.one_piece_per_label;
    }

    /// A planned fork that found no branches would be a stump, too thick for an end, and so would a twig on
    /// a thick branch. Such nodes are of more use elsewhere.
    void release_stumps_and_thick_bends() {
        for (int start = 0; start < skeleton_.node_count(); ++start) {
            for (int node = start; at_[node].size() == 1 && stage_.roles[node].size() > 2;) {
                const int base = neighbour(node, 0);
                release(node);
                node = base;
            }
        }
        const int thinnest = std::ranges::min(twig_labels_, {}, [&](int label) { return thickness(label); });
        for (int node = 0; node < skeleton_.node_count(); ++node) {
            if (is_bend(node) && twig_label(node) != thinnest) {
                release(node);
            }
        }
    }

    /// Whether the node's two links could be one.
    bool is_bend(int node) const {
        if (!lacks_twig(node) || label_at(node, 0) != label_at(node, 1)) {
            return false;
        }
        const int a = neighbour(node, 0);
        return std::ranges::none_of(
            at_[a], [&](int l) { return skeleton_.links[l].other_end(a) == neighbour(node, 1); });
    }

    /// Two isolated nodes become a new fork on the longest twig of the thinnest kind, and its new twig.
    void sprout_from_spare_pairs() {
        int waiting = none;
        for (int node = 0; node < skeleton_.node_count(); ++node) {
            if (!at_[node].empty() || !may_change_role(node)) {
                continue;
            }
            const int fork = std::exchange(waiting, waiting == none ? node : none);
            if (const int tip = fork == none ? none : longest_twig(); tip != none) {
                const int base = neighbour(tip, 0);
                const int label = label_at(tip, 0);
                release(tip);
                skeleton_.points[fork] = (skeleton_.points[base] + skeleton_.points[tip]) / 2;
                add(base, fork, label);
                add(fork, tip, label);
                graft(node, fork);
            }
        }
    }

    int longest_twig() const {
        std::tuple best{std::numeric_limits<double>::lowest(), 0.0F, none};
        for (int node = 0; node < skeleton_.node_count(); ++node) {
            if (const int label = at_[node].size() == 1 ? label_at(node, 0) : none;
                twig_labels_.contains(label) &&
                !stage_.rules.omega.forbids(rule_label_[label], rule_label_[label])) {
                const double order = stage_.rules.structure.one_piece_per_label ? 0 : -thickness(label);
                best = std::max(best, {order, skeleton_.length(skeleton_.links[at_[node][0]]), node});
            }
        }
        return std::get<2>(best);
    }

    /// A label that branches in this graph, and that a twig at this fork may have.
    int twig_label(int fork) const {
        const auto fits = [&](int label) {
            const auto allows = [&](int i) {
                return !stage_.rules.omega.forbids(rule_label_[label], rule_label_[label_at(fork, i)]);
            };
            const bool continues = label == label_at(fork, 0) || label == label_at(fork, 1);
            return allows(0) && allows(1) && (continues || !stage_.rules.structure.one_piece_per_label);
        };
        int thinnest = none;

        for (const int label : twig_labels_) {
            if (fits(label) && (thinnest == none || thickness(label) < thickness(thinnest))) {
                thinnest = label;
            }
        }
        return thinnest;
    }

    bool is_one_twig_too_many(int node) const {
        if (at_[node].size() != 1) {
            return false;
        }
        const int base = neighbour(node, 0);
        const auto label_of = [&](int link) { return skeleton_.links[link].label; };
        const bool label_stays = std::ranges::count(at_[base], label_at(node, 0), label_of) > 1;
        const bool is_thinnest = std::ranges::all_of(
            at_[base], [&](int link) { return thickness(label_of(link)) >= thickness(label_at(node, 0)); });
        return at_[base].size() > std::max<std::size_t>(3, stage_.roles[base].size()) &&
               (stage_.rules.structure.one_piece_per_label ? label_stays : is_thinnest);
    }

    /// The nearest isolated node, or else the nearest bend in a branch.
    int best_donor(int fork) const {
        std::tuple best{true, std::numeric_limits<float>::max(), none};
        for (int node = 0; node < skeleton_.node_count(); ++node) {
            const bool isolated = at_[node].empty();
            if (isolated ? may_change_role(node)
                         : node != fork && is_bend(node) && neighbour(node, 0) != fork &&
                               neighbour(node, 1) != fork) {
                best = std::min(best,
                                {!isolated, (skeleton_.points[node] - skeleton_.points[fork]).norm(), node});
            }
        }
        return std::get<2>(best);
    }

    void add(int a, int b, int label) {
        at_[a].push_back(skeleton_.link_count());
        at_[b].push_back(skeleton_.link_count());
        skeleton_.links.push_back({a, b, label});
    }

    void release(int node) {
        if (at_[node].size() == 2) {
            add(neighbour(node, 0), neighbour(node, 1), label_at(node, 0));
        }
        for (const int l : std::exchange(at_[node], {})) {
            std::erase(at_[skeleton_.links[l].other_end(node)], l);
            skeleton_.links[l].source = none;
        }
    }

    /// Points the twig away from the fork's other edges; refinement then finds its place.
    void graft(int twig, int fork) {
        const Point here = skeleton_.points[fork];
        const Point first = skeleton_.points[neighbour(fork, 0)] - here;
        const Point second = skeleton_.points[neighbour(fork, 1)] - here;
        const Point away =
            0.5F * (here.normalized() + stage_.random.normal3()) - first.normalized() - second.normalized();
        skeleton_.points[twig] = here + (first.norm() + second.norm()) / 2 * away.normalized();
        add(fork, twig, twig_label(fork));
    }

    const Stage& stage_;
    Skeleton skeleton_; ///< A link that goes has `none` for its source.
    int first_new_;
    std::vector<std::vector<int>> at_;
    std::vector<int> rule_label_;
    std::set<int> twig_labels_;
};

} // namespace

void regraft_twigs(const Stage& stage) {
    const Linker linker = stage.linker();
    Regrafting regrafting(stage, linker.skeleton());
    regrafting.plan();
    regrafting.carry_out(linker.frame());
}

} // namespace ramify
