#include "core/graph/error.h"
#include "core/model/diffusion.h"
#include "core/sampling/coordinates.h"
#include "core/sampling/edge_diffusion.h"
#include "core/sampling/mismatch.h"
#include "core/sampling/roles.h"

#include <algorithm>
#include <numeric>

namespace ramify {
namespace {

Graph bare_nodes(std::size_t count, const Anatomy& anatomy) {
    Graph graph{.unit = anatomy.unit, .space = anatomy.space};
    for (std::size_t node = 0; node < count; ++node) {
        graph.nodes.push_back({"n" + std::to_string(node)});
    }
    return graph;
}

class Generation {
public:
    Generation(const Denoiser& denoiser, const RuleSet& rules, const GenerateOptions& options,
               const Watcher& watcher)
        : denoiser_(denoiser), anatomy_(denoiser.model().anatomy), rules_(rules), options_(options),
          watcher_(watcher), random_(options.seed, options.index),
          roles_(draw_roles(anatomy_, options.nodes, random_)), frame_{.size = anatomy_.size} {}

    Sample run() && {
        move_nodes(Act::points, {{roles_.size(), Point::Zero()}}, {20, 16});
        grow_edges(10);
        mend();
        refine();

        Sample sample{std::move(*run_).finish()};
        if (const auto sentence = unusual_node_count(sample.graph.node_count(), anatomy_, 1.1)) {
            sample.warnings.push_back(*sentence);
        }
        if (const std::vector<Violation> unmet = check(sample.graph, rules_); !unmet.empty()) {
            sample.warnings.push_back("No way was found to connect everything under these rules. " +
                                      describe(sample.graph, unmet[0]) + ".");
        }
        return sample;
    }

private:
    void count_call() { run_->reach(std::min(1.0, ++calls_ / 40.0)); }

    void move_nodes(Act act, Skeleton skeleton, CoordinateSchedule schedule) {
        const std::vector<Role> roles = skeleton.links.empty() ? roles_ : skeleton.roles();
        diffuse_coordinates(denoiser_, skeleton, roles, schedule, random_, [&](float noise) {
            Move move{.noise = noise};
            for (const Point& point : skeleton.points) {
                move.positions.push_back(frame_.to_graph(point));
            }
            const Step step{act, std::move(move)};
            if (run_) {
                run_->take(step);
            } else {
                Graph start = bare_nodes(roles_.size(), anatomy_);
                apply(step, start);
                run_.emplace(std::move(start), watcher_);
            }
            count_call();
        });
    }

    void grow_edges(int steps) {
        std::vector<int> same_nodes(roles_.size());
        std::iota(same_nodes.begin(), same_nodes.end(), 0);
        Linker linker(denoiser_, rules_, *run_, run_->graph(), std::move(same_nodes), Linker::Manner::drawn,
                      options_.resamples);
        diffuse_edges(linker, rules_, anatomy_, roles_, steps, random_, [&] { count_call(); });
    }

    Skeleton skeleton() const {
        return to_skeleton(run_->graph(), frame_, model_labels(run_->graph(), anatomy_, rules_));
    }

    /// While a connectivity rule is unmet, takes out the links around the trouble and draws them again.
    void mend() {
        for (int attempt = 0; attempt < 6; ++attempt) {
            const Graph& graph = run_->graph();
            const std::vector<Violation> unmet = check(graph, rules_);
            if (unmet.empty()) {
                return;
            }
            const std::vector<Role> open = open_roles(skeleton(), roles_);
            std::vector<Vec3> trouble;
            for (const Violation& violation : unmet) {
                trouble.push_back(graph.nodes[violation.node].position);
            }
            for (int node = 0; node < graph.node_count(); ++node) {
                if (!open[node].empty()) {
                    trouble.push_back(graph.nodes[node].position);
                }
            }
            const double reach = anatomy_.size * 0.4 * (1 + attempt);
            Removal removal;
            for (int e = 0; e < graph.edge_count(); ++e) {
                const Edge& edge = graph.edges[e];
                if (std::ranges::any_of(trouble, [&](const Vec3& place) {
                        return std::min((graph.nodes[edge.source].position - place).norm(),
                                        (graph.nodes[edge.target].position - place).norm()) < reach;
                    })) {
                    removal.edges.push_back(e);
                }
            }
            run_->take({Act::edges, std::move(removal)});
            grow_edges(4);
        }
    }

    void refine() { move_nodes(Act::refinement, skeleton(), {0.3F, 8}); }

    const Denoiser& denoiser_;
    const Anatomy& anatomy_;
    const RuleSet& rules_;
    const GenerateOptions& options_;
    const Watcher& watcher_;
    Random random_;
    std::vector<Role> roles_;
    Frame frame_;
    std::optional<Run> run_; ///< Starts with the first noise.
    int calls_ = 0;
};

} // namespace

Sample generate(const Denoiser& denoiser, const RuleSet& rules, const GenerateOptions& options,
                const Watcher& watcher) {
    if (options.nodes && (*options.nodes < fewest_generated_nodes || *options.nodes > most_generated_nodes)) {
        throw Error("a generated graph has from " + std::to_string(fewest_generated_nodes) + " to " +
                    std::to_string(most_generated_nodes) + " nodes");
    }
    return Generation(denoiser, rules, options, watcher).run();
}

} // namespace ramify
