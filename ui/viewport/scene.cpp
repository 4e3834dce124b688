#include "ui/viewport/scene.h"

#include "ui/document/playback.h"
#include "ui/theme.h"
#include "ui/viewport/label_colors.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <cmath>

namespace ramify {
namespace {

/// Joints are a little thicker than their tubes, which shows where one edge ends and the next begins.
constexpr float joint_swell = 1.06F;

template <class Vector>
QVector3D to_floats(const Vector& vector) {
    return {static_cast<float>(vector.x()), static_cast<float>(vector.y()), static_cast<float>(vector.z())};
}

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
    Builder(const Graph& graph, const LabelColors& colors, const Move* move = nullptr, double fraction = 0)
        : graph_(graph), colors_(colors), scene_{{}, graph.edge_count()} {
        scene_.capsules.resize(graph.edges.size() + graph.nodes.size());
        for (int node = 0; node < graph.node_count(); ++node) {
            const Vec3& position = graph.nodes[node].position;
            const Vec3& goal = move == nullptr ? position : move->positions[node];
            const QVector3D centre = to_floats(Vec3(position + fraction * (goal - position)));
            scene_.node(node) = {centre, 0, centre};
        }
        const float diagonal =
            box_around(std::span(scene_.capsules).subspan(scene_.edge_count)).size.length();
        const float crowding = std::sqrt(static_cast<float>(graph.node_count()) + 20);
        plain_radius_ = diagonal > 0 ? 0.075F * diagonal / crowding : 1;
        for (int e = 0; e < graph.edge_count(); ++e) {
            scene_.capsules[e] = tube(graph.edges[e]);
        }
    }

    void mark(const Violation& violation) {
        for (const int edge : violation.edges) {
            scene_.capsules[edge].mark(striped);
        }
    }

    void show(const Proposal& proposal, const Highlight& highlight) {
        if (proposal.rejected()) {
            Capsule& ghost = scene_.capsules.emplace_back(tube(proposal.edge));
            ghost.color = to_vector(alarm_color);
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

    /// Gives each node the look of its thickest edge.
    Scene finish() && {
        scene_.joints.resize(scene_.capsules.size());
        for (int e = 0; e < graph_.edge_count(); ++e) {
            const Capsule& edge = scene_.capsules[e];
            for (const int end : {graph_.edges[e].source, graph_.edges[e].target}) {
                Capsule& node = scene_.node(end);
                const bool reached = node.start == edge.start || node.start == edge.end;
                if (reached && node.radius < joint_swell * edge.radius) {
                    node.radius = joint_swell * edge.radius;
                    node.color = edge.color;
                    scene_.joints[scene_.edge_count + end] = true;
                }
            }
        }
        for (int index = 0; index < graph_.node_count(); ++index) {
            if (Capsule& node = scene_.node(index); node.radius == 0) {
                node.radius = plain_radius_;
                node.color = to_vector(LabelColors::neutral);
            }
        }
        return std::move(scene_);
    }

private:
    Capsule tube(const Edge& edge) const {
        const auto radius = static_cast<float>(edge.radius.value_or(0));
        return {.start = scene_.node(edge.source).start,
                .radius = std::isfinite(radius) && radius > 0 ? radius : plain_radius_,
                .end = scene_.node(edge.target).start,
                .color = to_vector(colors_.of(edge.label))};
    }

    const Graph& graph_;
    const LabelColors& colors_;
    Scene scene_;
    float plain_radius_ = 1; ///< For whatever has no radius of its own.
};

} // namespace

Scene scene_of(const Graph& graph, const std::vector<Violation>& violations, const LabelColors& colors) {
    Builder builder(graph, colors);
    for (const Violation& violation : violations) {
        if (survives_deletion(violation.rule)) {
            builder.mark(violation);
        }
    }
    return std::move(builder).finish();
}

Scene scene_of(const Playback& playback, const LabelColors& colors) {
    const Replay& replay = playback.replay();
    const Move* move =
        replay.next_step() == nullptr ? nullptr : std::get_if<Move>(&replay.next_step()->event);
    Builder builder(replay.graph(), colors, move, playback.fraction());
    for (const Highlight& highlight : playback.highlights()) {
        builder.show(std::get<Proposal>(replay.trajectory().steps[highlight.step].event), highlight);
    }
    return std::move(builder).finish();
}

void mark_selection(Scene& scene, const Selection& selection) {
    for (Capsule& capsule : scene.capsules) {
        capsule.marks = static_cast<float>(static_cast<int>(capsule.marks) & ~outlined);
    }
    for (const int edge : selection.edges) {
        scene.capsules[edge].mark(outlined);
    }
    for (const int node : selection.nodes) {
        scene.node(node).mark(outlined);
    }
}

Box box_around(std::span<const Capsule> capsules, const QMatrix4x4& rotation) {
    Eigen::AlignedBox3f box;
    for (const Capsule& capsule : capsules) {
        for (const QVector3D& end : {rotation.map(capsule.start), rotation.map(capsule.end)}) {
            const Eigen::Array3f centre(end.x(), end.y(), end.z());
            box.extend((centre - capsule.radius).matrix()).extend((centre + capsule.radius).matrix());
        }
    }
    return box.isEmpty() ? Box{} : Box{to_floats(box.center().eval()), to_floats(box.sizes().eval())};
}

} // namespace ramify
