#include "core/graph/edits.h"
#include "core/sampling/coordinates.h"
#include "core/sampling/mismatch.h"
#include "core/sampling/stage.h"

#include <algorithm>
#include <map>

namespace ramify {
namespace {

constexpr int attempts = 6;

/// Draws some branches of a junction view again.
class Redrawing {
public:
    Redrawing(const Denoiser& denoiser, const RuleSet& rules, const Graph& view,
              const std::vector<int>& branches)
        : denoiser_(denoiser), anatomy_(denoiser.model().anatomy), rules_(rules), rest_(view),
          frame_(Frame::around(view, anatomy_.space)), given_(skeleton_of(view)), roles_(given_.roles()),
          in_region_(view.nodes.size()), wanted_edges_(view.edge_count()) {
        for (const int branch : branches) {
            in_region_[view.edges[branch].source] = true;
            in_region_[view.edges[branch].target] = true;
        }
        moves_ = in_region_;
        remove_edges(rest_, branches);
        for (const Edge& edge : rest_.edges) {
            moves_[edge.source] = false;
            moves_[edge.target] = false;
        }
    }

    /// The steps, from the view without those branches, of the attempt that left the fewest faults.
    std::vector<Step> best_steps(std::uint64_t seed, const Watcher& outer) const {
        std::pair<std::size_t, std::vector<Step>> best{std::numeric_limits<std::size_t>::max(), {}};
        for (int attempt = 0; attempt < attempts && best.first > 0; ++attempt) {
            std::vector<Step> steps;
            const Watcher recorder{.stop = outer.stop,
                                   .on_step = [&](const Step& step, double) { steps.push_back(step); }};
            Run run(rest_, recorder);
            Random random(seed, attempt);
            const Stage stage{denoiser_, rules_, default_resamples, roles_, run, random, &in_region_};
            inpaint(stage, Act::points, {spread(), usual_point_steps});
            diffuse_edges(stage, usual_edge_steps);
            join_fragments(stage, true);
            inpaint(stage, Act::refinement,
                    {std::min(refinement_schedule.first_ratio, spread() / 2), refinement_schedule.steps});
            if (const std::size_t faults = faults_of(run.graph()); faults < best.first) {
                best = {faults, std::move(steps)};
            }
        }
        return std::move(best.second);
    }

private:
    Skeleton skeleton_of(const Graph& graph) const {
        return to_skeleton(graph, frame_, model_labels(graph, anatomy_, rules_));
    }

    /// Enough noise to lose the region's shape, and not its place.
    float spread() const {
        Skeleton region;
        for (int node = 0; node < given_.node_count(); ++node) {
            if (in_region_[node]) {
                region.points.push_back(given_.points[node]);
            }
        }
        centre(region);
        const auto length = [](const Point& point) { return point.norm(); };
        return std::max(0.1F, std::ranges::max(region.points, {}, length).norm() / 2);
    }

    /// Noises and denoises all points. Those that must stay are put back, at each level of noise.
    void inpaint(const Stage& stage, Act act, CoordinateSchedule schedule) const {
        if (std::ranges::count(moves_, true) == 0) {
            return;
        }
        Skeleton moving = skeleton_of(stage.run.graph());
        const std::vector<Role> roles = act == Act::points ? roles_ : moving.roles();
        if (act == Act::points) {
            moving.links.clear();
        }
        for (Point& point : moving.points) {
            point = NoiseLevel{schedule.first_ratio}.noised(point, stage.random.normal3());
        }
        denoise_coordinates(denoiser_, moving, roles, schedule, stage.random, [&](NoiseLevel level) {
            Move move;
            for (int node = 0; node < moving.node_count(); ++node) {
                if (!moves_[node]) {
                    moving.points[node] = level.noised(given_.points[node], stage.random.normal3());
                }
                move.positions.push_back(moves_[node] ? frame_.to_graph(moving.points[node] / level.signal)
                                                      : rest_.nodes[node].position);
            }
            stage.run.pause_point();
            stage.run.take({act, std::move(move)});
        });
    }

    std::size_t faults_of(const Graph& graph) const {
        const std::vector<Role> roles = skeleton_of(graph).roles();
        std::size_t faults = 100 * check(graph, rules_).size() + std::abs(graph.edge_count() - wanted_edges_);
        for (std::size_t node = 0; node < roles.size(); ++node) {
            faults += roles[node] == roles_[node] ? 0 : 1;
        }
        return faults;
    }

    const Denoiser& denoiser_;
    const Anatomy& anatomy_;
    const RuleSet& rules_;
    Graph rest_;
    Frame frame_;
    Skeleton given_;
    std::vector<Role> roles_;
    std::vector<bool> in_region_;
    std::vector<bool> moves_;
    int wanted_edges_;
};

/// Roles are made of the model's labels, so the model names the branches that have none of them.
Graph in_model_labels(const Denoiser& denoiser, const RuleSet& rules, Graph view, const Watcher& watcher) {
    const std::vector<int> labels = model_labels(view, denoiser.model().anatomy, rules);
    for (int e = 0; e < view.edge_count(); ++e) {
        if (labels[e] == none) {
            view.edges[e].label.clear();
        }
    }
    view = label(denoiser, rules, view, {watcher.stop}).graph;
    if (std::ranges::count(model_labels(view, denoiser.model().anatomy, rules), none) > 0) {
        throw Error("some branches have no label that the model knows or can find; repair the graph first");
    }
    return view;
}

/// The graph with these branches as straight edges, last in the list.
Graph with_chords(const Graph& graph, const JunctionView& view, const std::vector<int>& branches) {
    Graph result = graph;
    std::vector<int> edges;
    std::set<int> samples;
    for (const int branch : branches) {
        for (const int edge : view.original_edges[branch]) {
            edges.push_back(edge);
            samples.insert({graph.edges[edge].source, graph.edges[edge].target});
        }
        Edge& chord = result.edges.emplace_back(view.graph.edges[branch]);
        chord.source = view.original_node[chord.source];
        chord.target = view.original_node[chord.target];
    }
    for (const int node : view.original_node) {
        samples.erase(node);
    }
    remove_edges(result, edges);
    remove_nodes(result, std::vector(samples.begin(), samples.end()));
    return result;
}

/// Carries out, on the run's full graph, steps that were taken on its junction view.
void replay(std::vector<Step> steps, const Graph& view, const RuleSet& rules, Run& run) {
    Projector projector(run.graph(), rules);
    std::map<std::string, int> index;
    for (const Node& node : run.graph().nodes) {
        index.emplace(node.id, index.size());
    }
    const auto full = [&](int node) { return index.at(view.nodes[node].id); };
    for (Step& step : steps) {
        if (auto* move = std::get_if<Move>(&step.event)) {
            std::vector<Vec3> positions;
            std::ranges::transform(run.graph().nodes, std::back_inserter(positions), &Node::position);
            for (int node = 0; node < view.node_count(); ++node) {
                positions[full(node)] = move->positions[node];
            }
            move->positions = std::move(positions);
        } else {
            auto& [edge, refusals, accepted] = std::get<Proposal>(step.event);
            edge.source = full(edge.source);
            edge.target = full(edge.target);
            for (Proposal::Refusal& refusal : refusals) { // The view numbers its edges differently.
                refusal.edge = refusal.rule == Rule::cycle
                                   ? projector.first_edge_towards(edge.source, edge.target)
                                   : projector.conflict(edge.source, edge.target, rules.find(refusal.label))
                                         .value_or(Conflict{})
                                         .edge;
            }
            if (accepted) {
                projector.add(edge.source, edge.target, rules.find(edge.label));
            }
        }
        run.reach(1.0 * (&step - steps.data()) / std::ssize(steps));
        run.take(step);
    }
}

} // namespace

Sample regenerate(const Denoiser& denoiser, const RuleSet& rules, const Graph& graph,
                  const std::vector<int>& edges, std::uint64_t seed, const Watcher& watcher) {
    require_deletion_noise(denoiser.model());
    if (edges.empty()) {
        throw Error("select the edges to draw again");
    }
    const JunctionView view = junction_view(graph);
    if (view.graph.node_count() > most_generated_nodes) {
        throw Error("a region can be drawn again in graphs of up to " + std::to_string(most_generated_nodes) +
                    " junctions and ends");
    }
    const std::vector<int> branch_of = view.branch_of_each(graph.edge_count());
    std::set<int> chosen;
    for (const int edge : edges) {
        chosen.insert(branch_of[edge]);
    }
    const std::vector<int> branches(chosen.begin(), chosen.end());
    const Graph labelled = in_model_labels(denoiser, rules, view.graph, watcher);
    std::vector<Step> steps = Redrawing(denoiser, rules, labelled, branches).best_steps(seed, watcher);

    Run run(with_chords(graph, view, branches), watcher);
    Removal chords{std::vector<int>(branches.size())};
    std::iota(chords.edges.begin(), chords.edges.end(), run.graph().edge_count() - std::ssize(branches));
    run.take({Act::edges, std::move(chords)});
    replay(std::move(steps), view.graph, rules, run);
    std::vector<std::string> warnings = mismatches(view.graph, denoiser, rules);
    if (const std::vector<Violation> unmet = check(run.graph(), rules);
        unmet.size() > check(graph, rules).size()) {
        warnings.emplace_back("No way was found to connect all of the region under these rules.");
    }
    return {std::move(run).finish(), std::move(warnings)};
}

} // namespace ramify
