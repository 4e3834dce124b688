#include "ui/dialogs/thumbnail.h"

#include "core/rules/rule_set.h"
#include "ui/viewport/label_colors.h"

#include <Eigen/Geometry>
#include <QPainter>

#include <algorithm>
#include <numbers>
#include <numeric>

namespace ramify {

QImage thumbnail(const Graph& graph, const RuleSet& rules, int pixels) {
    // Trees are seen from the front and rings from well above. After the turn, y points away from the viewer.
    const Eigen::AngleAxisd turn(rules.structure.acyclic ? 0 : std::numbers::pi / 3, Vec3::UnitX());
    const Vec3 signs = axis_signs(graph.space, "LPS");
    std::vector<Vec3> points;
    Eigen::AlignedBox3d box;
    for (const Node& node : graph.nodes) {
        box.extend(points.emplace_back(turn * node.position.cwiseProduct(signs)));
    }
    const double scale = 0.86 * pixels / std::max({box.sizes().x(), box.sizes().z(), 1e-9});
    const auto place = [&](int node) {
        const Vec3 offset = scale * (points[node] - box.center());
        return QPointF(pixels / 2.0 + offset.x(), pixels / 2.0 - offset.z());
    };
    std::vector<int> far_first(graph.edges.size());
    std::iota(far_first.begin(), far_first.end(), 0);
    std::ranges::sort(far_first, std::greater{}, [&](int edge) {
        return points[graph.edges[edge].source].y() + points[graph.edges[edge].target].y();
    });

    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const LabelColors colors(graph, rules);
    for (const int index : far_first) {
        const Edge& edge = graph.edges[index];
        const double width = std::clamp(2 * scale * edge.radius.value_or(0), pixels / 110.0, pixels / 10.0);
        painter.setPen(QPen(colors.of(edge.label), width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(place(edge.source), place(edge.target));
    }
    painter.end();
    return image;
}

} // namespace ramify
