#include "core/mask/trace.h"

#include "core/graph/error.h"
#include "core/mask/cavities.h"
#include "core/mask/false_loops.h"
#include "core/mask/grazes.h"
#include "core/mask/pruning.h"
#include "core/mask/stretches.h"

#include <algorithm>

namespace ramify {
namespace {

constexpr int smoothing_rounds = 4;

/// Takes the staircase out of a line of voxels. The ends stay.
void smooth(std::vector<CentreLines::Point>& line) {
    for (int round = 0; round < smoothing_rounds; ++round) {
        Vec3 before = line[0].position;
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            const Vec3 mean = (before + 2 * line[i].position + line[i + 1].position) / 4;
            before = line[i].position;
            line[i].position = mean;
        }
    }
}

class GraphBuilder {
public:
    GraphBuilder(const CentreLines& lines, const Grid& grid)
        : lines_(lines), graph_{.unit = "mm", .space = grid.space}, node_of_(lines.points.size(), none) {}

    /// Adds nodes at even distances, whatever the shape of the voxels.
    void add(const Stretch& stretch, const std::string& label) {
        std::vector<CentreLines::Point> line;
        line.reserve(stretch.points.size());
        for (const int point : stretch.points) {
            line.push_back(lines_.points[point]);
        }
        smooth(line);
        std::vector<double> along{0};
        for (std::size_t i = 1; i < line.size(); ++i) {
            along.push_back(along.back() + (line[i].position - line[i - 1].position).norm());
        }
        const auto point_at = [&](double share) {
            const double place = share * along.back();
            const auto i = std::lower_bound(along.begin() + 1, along.end() - 1, place) - along.begin();
            const double part = (place - along[i - 1]) / std::max(along[i] - along[i - 1], 1e-300);
            return CentreLines::Point{(1 - part) * line[i - 1].position + part * line[i].position,
                                      std::lerp(line[i - 1].radius, line[i].radius, part)};
        };
        const int fewest = stretch.points.front() == stretch.points.back() ? 3 : 1;
        const int count = std::max(fewest, static_cast<int>(std::lround(along.back() / lines_.voxel_size)));
        for (int i = 1, from = shared_node(stretch.points.front()); i <= count; ++i) {
            const int to = i == count ? shared_node(stretch.points.back())
                                      : new_node(point_at(1.0 * i / count).position);
            graph_.edges.push_back({from, to, label, point_at((i - 0.5) / count).radius});
            from = to;
        }
    }

    Graph finish() && { return std::move(graph_); }

private:
    int new_node(const Vec3& position) {
        graph_.nodes.push_back({"n" + std::to_string(graph_.nodes.size()), position});
        return graph_.node_count() - 1;
    }

    int shared_node(int point) {
        if (node_of_[point] == none) {
            node_of_[point] = new_node(lines_.points[point].position);
        }
        return node_of_[point];
    }

    const CentreLines& lines_;
    Graph graph_;
    std::vector<int> node_of_;
};

} // namespace

std::map<VoxelValue, std::string> labels_for(const Mask& mask, const RuleSet& rules) {
    const std::vector<PresentValue> present = values_in(mask);
    std::map<VoxelValue, std::string> labels;
    for (const auto& [value, voxels, name] : present) {
        const bool named = mask.names.contains(value);
        const std::string number = std::to_string(value);
        int known = named ? rules.find(name) : none;
        // A lone 1 is the foreground of a binary mask, whatever label has that number.
        if (known == none && (present.size() > 1 || value != 1) && (!named || name.starts_with("Segment_"))) {
            known = rules.find(number);
        }
        if (known != none) {
            labels[value] = rules.labels[known].name;
        } else if (present.size() > 1 || (named && !name.starts_with("Segment_"))) {
            labels[value] = named ? name : number;
        }
    }
    return labels;
}

Graph graph_of(const Mask& mask, const RuleSet& rules, const MaskOptions& options,
               const std::stop_token& stop) {
    Mask solid = selected(mask, options);
    if (solid.runs.empty()) {
        throw Error("no voxel has one of the chosen values");
    }
    std::map<VoxelValue, std::string> labels;
    if (options.labels) {
        labels = labels_for(solid, rules);
    }
    if (labels.empty()) {
        std::ranges::for_each(solid.runs, [](VoxelRun& run) { run.value = 1; });
    }
    fill_cavities(solid);
    if (labels.size() > 1) {
        std::set<VoxelValue> vessels;
        for (const auto& [value, label] : labels) {
            if (rules.structure.one_piece_per_label && rules.find(label) != none) {
                vessels.insert(value);
            }
        }
        part_grazing_labels(solid, vessels, stop);
        fill_cavities(solid);
    }
    CentreLines lines = centre_lines_of(solid, stop);
    do {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
        prune_spurs(lines, options.prune);
    } while (open_false_loops(lines, rules.structure.acyclic));
    trim_tips(lines);
    merge_junctions(lines);
    GraphBuilder builder(lines, mask.grid);
    for (const Stretch& stretch : stretches_of(lines)) {
        builder.add(stretch, labels[stretch.value]);
    }
    return std::move(builder).finish();
}

} // namespace ramify
