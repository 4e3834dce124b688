
#include "core/graph/error.h"
#include "core/sampling/coordinates.h"
#include "core/sampling/mismatch.h"
#include "core/sampling/roles.h"
#include "core/sampling/stage.h"

#include <algorithm>
#include <numeric>

namespace ramify {
namespace {

struct Schedule {
    float first_ratio;
    int point_steps;
    int edge_steps;
};

constexpr Schedule our_schedule{20, usual_point_steps, usual_edge_steps};
constexpr Schedule published_schedule{NoiseLevel::most, 1000, 500};
constexpr int most_attempts = 8;

class Generation {
public:
    Generation(const Denoiser& denoiser, const RuleSet& rules, const GenerateOptions& options,
               const Watcher& watcher)
        : denoiser_(denoiser), anatomy_(denoiser.model().anatomy),
          rules_(enforced_rules(rules, options.method)), options_(options),
          random_(options.seed, options.index), frame_{.size = anatomy_.size},
          prior_(anatomy_, rules_, options.variant), roles_(prior_.draw(options.nodes, random_)),
          run_(noise(), watcher), stage_{denoiser, rules_, options.resamples, roles_, run_, random_} {}

    Sample run() && {
        std::vector<std::string> warnings;
        if (denoiser_.model().edge_noise == EdgeNoise::uniform || options_.method != Method::ramify) {
            sample_as_published();
        } else {
            sample_until_valid();
            if (const std::vector<Violation> unmet = check(run_.graph(), rules_); !unmet.empty()) {
                warnings.push_back("No way was found to connect everything under these rules. " +
                                   describe(run_.graph(), unmet[0]) + ".");
            }
        }
        if (!prior_.matches(run_.graph())) {
            throw Error("the model found no graph of this variant with this many nodes under these rules");
        }
        if (const auto sentence = unusual_node_count(run_.graph().node_count(), anatomy_, 1.1)) {
            warnings.push_back(*sentence);
        }
        return {std::move(run_).finish(), std::move(warnings)};
    }

private:
    Graph noise() {
        Graph graph{.unit = anatomy_.unit, .space = anatomy_.space};
        for (std::size_t node = 0; node < roles_.size(); ++node) {
            graph.nodes.push_back({"n" + std::to_string(node), frame_.to_graph(random_.normal3())});
        }
        return graph;
    }

    Skeleton skeleton() const {
        return to_skeleton(run_.graph(), frame_, model_labels(run_.graph(), anatomy_, rules_));
    }

    /// Returns the number of steps for the edges that follow.
    int condense(const Schedule& schedule) {
        denoise(Act::points, roles_,
                {schedule.first_ratio, options_.point_steps.value_or(schedule.point_steps)}, 0, 0.5);
        return options_.edge_steps.value_or(schedule.edge_steps);
    }

    void sample_as_published() {
        const int steps = condense(published_schedule);
        if (denoiser_.model().edge_noise == EdgeNoise::uniform) {
            diffuse_edges_uniformly(stage_, steps);
        } else {
            diffuse_edges_as_published(stage_, steps);
        }
    }

    void sample_until_valid() {
        for (int attempt = 1;; ++attempt) {
            diffuse_edges(stage_, condense(our_schedule));
            run_.reach(0.7);
            join_fragments(stage_, false);
            regraft_twigs(stage_);
            join_fragments(stage_, true);
            const bool good =
                check(run_.graph(), rules_).empty() && prior_.matches(run_.graph()) && trunk_is_as_planned();
            if (good || attempt == most_attempts || !prior_.keep_only_lawful()) {
                break;
            }
            start_over();
        }
        add_noise(Act::refinement, {refinement_schedule.first_ratio});
        denoise(Act::refinement, skeleton().roles(), refinement_schedule, 0.8, 1);
    }

    /// Joining and regrafting may change a twig at no cost, but not the few forks of the thickest label: the
    /// trachea, say. Those must have their planned roles, and no stump that was not planned.
    bool trunk_is_as_planned() const {
        constexpr long most_trunk_nodes = 10;
        const int trunk =
            static_cast<int>(std::ranges::max_element(anatomy_.labels, {}, &LabelStatistics::least_radius) -
                             anatomy_.labels.begin());
        const auto on_trunk = [&](const Role& role) { return std::ranges::binary_search(role, trunk); };
        const Skeleton grown = skeleton();
        const std::vector<Role> roles = grown.roles();
        const auto strays = [&](int node, int other) {
            const bool matters = on_trunk(roles[node]) || on_trunk(roles_[node]) ||
                                 (roles[node].size() == 1 && on_trunk(roles[other]));
            return matters && roles[node] != roles_[node];
        };
        return std::ranges::count_if(roles_, on_trunk) > most_trunk_nodes ||
               std::ranges::none_of(grown.links, [&](const Skeleton::Link& link) {
                   return strays(link.source, link.target) || strays(link.target, link.source);
               });
    }

    void start_over() {
        Removal all{std::vector<int>(run_.graph().edges.size())};
        std::iota(all.edges.begin(), all.edges.end(), 0);
        run_.take({Act::edges, std::move(all)});
        roles_ = prior_.draw(run_.graph().node_count(), random_);
        add_noise(Act::points, {NoiseLevel::most});
    }

    void add_noise(Act act, NoiseLevel level) {
        std::vector<Point> points = skeleton().points;
        for (Point& point : points) {
            point = level.noised(point, random_.normal3());
        }
        run_.take({act, move_to(points, frame_)});
    }

    /// Takes the run's progress `from` one share `to` another.
    void denoise(Act act, const std::vector<Role>& roles, CoordinateSchedule schedule, double from,
                 double to) {
        Skeleton moving = skeleton();
        int step = 0;
        denoise_coordinates(denoiser_, moving, roles, schedule, random_, [&](NoiseLevel) {
            run_.reach(std::lerp(from, to, 1.0 * ++step / schedule.steps));
            run_.take({act, move_to(moving.points, frame_)});
        });
    }

    const Denoiser& denoiser_;
    const Anatomy& anatomy_;
    RuleSet rules_;
    const GenerateOptions& options_;
    Random random_;
    Frame frame_;
    RolePrior prior_;
    std::vector<Role> roles_;
    Run run_;
    Stage stage_;
};

} // namespace

RuleSet enforced_rules(RuleSet rules, Method method) {
    if (method == Method::construct) {
        rules.omega = {};
    }
    return rules;
}

Sample generate(const Denoiser& denoiser, const RuleSet& rules, const GenerateOptions& options,
                const Watcher& watcher) {
    if (options.nodes && (*options.nodes < fewest_generated_nodes || *options.nodes > most_generated_nodes)) {
        throw Error("a generated graph has from " + std::to_string(fewest_generated_nodes) + " to " +
                    std::to_string(most_generated_nodes) + " nodes");
    }
    return Generation(denoiser, rules, options, watcher).run();
}

} // namespace ramify
