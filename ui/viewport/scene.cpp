#include "ui/viewport/scene.h"

#include "ui/document/playback.h"
#include "ui/document/wording.h"
#include "ui/theme.h"
#include "ui/viewport/label_colors.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <cmath>

namespace ramify {
namespace {

/// Joints are a little thicker than their tubes, which shows where one edge ends and the next begins.
constexpr float joint_swell = 1.06F;

/// Rises from 0 to 1 as `value` goes from `from` to `to`.
float ramp(double value, double from, double to) {
    return static_cast<float>(std::clamp((value - from) / (to - from), 0.0, 1.0));
}

QVector3D mix(QVector3D from, QVector3D to, float fraction) {
    return (1 - fraction) * from + fraction * to;
}

class Builder {
public:
    /// The nodes are drawn `fraction` of the way to where `move` takes them.
    Builder(const Graph& graph, const LabelColors& colors, Scene spare, const Move* move = nullptr,
            double fraction = 0)
        : graph_(graph), colors_(colors), scene_{std::move(spare.capsules), graph.edge_count()} {
        scene_.capsules.resize(graph.edges.size() + graph.nodes.size());
        Eigen::AlignedBox3d box;
        for (int node = 0; node < graph.node_count(); ++node) {
            const Vec3& start = graph.nodes[node].position;
            const Vec3 position =
                move == nullptr ? start : start + fraction * (move->positions[node] - start);
            box.extend(position);
            scene_.node(node) = {to_floats(position), 0, to_floats(position)};
        }
        if (!box.isEmpty() && box.diagonal().norm() > 0) {
            scene_.box = {to_floats(box.center().eval()), to_floats(box.sizes().eval())};
            const float crowding = std::sqrt(static_cast<float>(graph.node_count()) + 20);
            scene_.plain_radius = 0.075F * scene_.box.size.length() / crowding;
        }
    }

    void add_edge(int edge, QVector3D color, bool hidden) {
        scene_.capsules[edge] = tube(graph_.edges[edge], color);
        scene_.capsules[edge].opacity = hidden ? 0 : 1;
    }

    void add_link(const Link& link) {
        // A grey ghost would be lost among tubes that have no label either.
        const QColor color = link.label.empty() ? caution_color : colors_.of(link.label);
        scene_.links.push_back({{to_floats(link.source.position), radius_for(link.radius),
                                 to_floats(link.target.position), ghostly, to_vector(color)},
                                std::clamp(percent(link.confidence), 0, 100)});
    }

    void mark(const Violation& violation) {
        for (const int edge : violation.edges) {
            scene_.capsules[edge].mark(striped);
        }
    }

    void show(const Proposal& proposal, const Highlight& highlight) {
        if (proposal.rejected()) {
            Capsule& ghost = scene_.capsules.emplace_back(tube(proposal.edge, to_vector(alarm_color)));
            ghost.opacity = 1 - ramp(highlight.age, Highlight::held, Highlight::expired);
            ghost.mark(dashed);
        }
        Capsule& capsule = proposal.rejected() ? scene_.capsules.back() : scene_.capsules[highlight.edge];
        capsule.end = mix(capsule.start, capsule.end, ramp(highlight.age, 0, Highlight::grown));
        if (proposal.refusals.empty()) {
            return;
        }
        capsule.mark(outlined);
        // The same refusal as the caption names.
        const auto& refusal = proposal.rejected() ? proposal.refusals.back() : proposal.refusals.front();
        if (proposal.relabelled()) {
            capsule.color = mix(to_vector(colors_.of(refusal.label)), capsule.color,
                                ramp(highlight.age, Highlight::grown, Highlight::held));
        }
        if (refusal.edge != none) {
            scene_.capsules[refusal.edge].mark(striped);
            scene_.capsules[refusal.edge].mark(outlined);
        }
    }

    /// Gives each node the look of the thickest of its edges that show.
    Scene finish() && {
        scene_.joints.resize(scene_.capsules.size());
        for (int e = 0; e < graph_.edge_count(); ++e) {
            const Capsule& edge = scene_.capsules[e];
            for (const int end : {graph_.edges[e].source, graph_.edges[e].target}) {
                Capsule& node = scene_.node(end);
                const bool reached = node.start == edge.start || node.start == edge.end;
                const float radius = joint_swell * edge.radius;
                if (reached && (node.radius == 0 ||
                                std::pair(node.opacity, node.radius) < std::pair(edge.opacity, radius))) {
                    node = {node.start, radius, node.end, 0, edge.color, edge.opacity};
                    scene_.joints[scene_.edge_count + end] = true;
                }
            }
        }
        for (int index = 0; index < graph_.node_count(); ++index) {
            if (Capsule& node = scene_.node(index); node.radius == 0) {
                node.radius = scene_.plain_radius;
                node.color = to_vector(LabelColors::neutral);
            }
        }
        return std::move(scene_);
    }

private:
    float radius_for(std::optional<double> given) const {
        const auto radius = static_cast<float>(given.value_or(0));
        return std::isfinite(radius) && radius > 0 ? radius : scene_.plain_radius;
    }

    Capsule tube(const Edge& edge, QVector3D color) const {
        return {scene_.node(edge.source).start, radius_for(edge.radius), scene_.node(edge.target).start, 0,
                color};
    }

    const Graph& graph_;
    const LabelColors& colors_;
    Scene scene_;
};

} // namespace

std::vector<int> Scene::indices_of(const Selection& items) const {
    std::vector<int> indices = items.edges;
    for (const int index : items.nodes) {
        indices.push_back(edge_count + index);
    }
    return indices;
}

std::vector<Capsule> Scene::capsules_of(const Selection& items) const {
    std::vector<Capsule> found;
    for (const int index : indices_of(items)) {
        found.emplace_back(capsules[index]).opacity = 1;
    }
    for (const int link : items.links) {
        found.push_back(links[link].capsule);
    }
    return found;
}

Scene scene_of(const Document& document, const LabelColors& colors, const QSet<QString>& hidden_labels,
               Scene spare) {
    Builder builder(document.graph(), colors, std::move(spare));
    std::vector<std::pair<QVector3D, bool>> looks;
    for (const LabelColors::Entry& entry : colors.in_use()) {
        looks.emplace_back(to_vector(entry.color), hidden_labels.contains(entry.name));
    }
    for (int edge = 0; edge < document.graph().edge_count(); ++edge) {
        const auto& [color, hidden] = looks[colors.entry_of_edge()[edge]];
        builder.add_edge(edge, color, hidden);
    }
    for (const Link& link : document.content().offered) {
        builder.add_link(link);
    }
    for (const Violation& violation : document.violations()) {
        if (survives_deletion(violation.rule)) {
            builder.mark(violation);
        }
    }
    return std::move(builder).finish();
}

Scene scene_of(const Playback& playback, const LabelColors& colors, Scene spare) {
    const Replay& replay = playback.replay();
    const Move* move =
        replay.next_step() == nullptr ? nullptr : std::get_if<Move>(&replay.next_step()->event);
    Builder builder(replay.graph(), colors, std::move(spare), move, playback.fraction());
    const std::vector<Edge>& edges = replay.graph().edges;
    QVector3D color;
    for (int edge = 0; edge < std::ssize(edges); ++edge) {
        if (edge == 0 || edges[edge].label != edges[edge - 1].label) {
            color = to_vector(colors.of(edges[edge].label));
        }
        builder.add_edge(edge, color, false);
    }
    for (const Highlight& highlight : playback.highlights()) {
        builder.show(std::get<Proposal>(replay.trajectory().steps[highlight.step].event), highlight);
    }
    return std::move(builder).finish();
}

void scale_radii(Scene& scene, float factor) {
    for (Capsule& capsule : scene.capsules) {
        capsule.radius *= factor;
    }
    for (Scene::Offer& link : scene.links) {
        link.capsule.radius *= factor;
    }
}

void mark_selection(Scene& scene, const Selection& selection) {
    for (const int index : scene.indices_of(selection)) {
        scene.capsules[index].mark(outlined);
    }
}

Box box_around(std::span<const Capsule> capsules, const QMatrix4x4& rotation) {
    Eigen::AlignedBox3f box;
    for (const Capsule& capsule : capsules) {
        if (capsule.opacity == 0) {
            continue;
        }
        for (const QVector3D& end : {rotation.map(capsule.start), rotation.map(capsule.end)}) {
            const Eigen::Array3f centre(end.x(), end.y(), end.z());
            box.extend((centre - capsule.radius).matrix()).extend((centre + capsule.radius).matrix());
        }
    }
    return box.isEmpty() ? Box{} : Box{to_floats(box.center().eval()), to_floats(box.sizes().eval())};
}

} // namespace ramify
