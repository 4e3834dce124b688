#include "ui/viewport/overlay.h"

#include "ui/document/document.h"
#include "ui/viewport/camera.h"

#include <QGuiApplication>
#include <QPainter>

#include <algorithm>

namespace ramify {
namespace {

constexpr std::size_t most_marked = 1'500;
constexpr std::size_t most_tags = 60;

QFont tag_font() {
    QFont font = QGuiApplication::font();
    font.setPointSizeF(0.85 * font.pointSizeF());
    return font;
}

/// Beside the middle of a link, and clear of it whichever way it runs.
QRect tag_place(const Capsule& link, const Projection& project, QSize size, int side) {
    const QVector2D start(project(link.start));
    const QVector2D end(project(link.end));
    const QVector2D along = start == end ? QVector2D(1, 0) : (end - start).normalized();
    const QVector2D across = (along.x() < 0 ? -side : side) * QVector2D(along.y(), -along.x());
    const float half = (std::abs(across.x()) * size.width() + std::abs(across.y()) * size.height()) / 2;
    QRect place({}, size);
    place.moveCenter(((start + end) / 2 + (half + project.scale() * link.radius + 7) * across).toPoint());
    return place;
}

void add_links(Overlay& overlay, const Scene& scene, const Camera& camera, const Selection& selection,
               const Selection& hovered) {
    std::vector<int> marks(scene.links.size());
    for (const int link : selection.links) {
        marks[link] = outlined;
    }
    for (const int link : hovered.links) {
        marks[link] |= pointed;
    }
    const Projection project(camera);
    std::vector<int> seen;
    for (int link = 0; link < std::ssize(scene.links); ++link) {
        if (project.comes_near(scene.links[link].capsule, QRectF({}, camera.size()))) {
            seen.push_back(link);
        }
    }
    std::ranges::stable_sort(seen, std::greater{}, [&](int link) { return marks[link]; });
    seen.resize(std::min(seen.size(), 2 * most_marked));
    const QSize size = seen.empty() ? QSize() : tag_size();
    for (const int link : seen) {
        Capsule& capsule = overlay.capsules.emplace_back(scene.links[link].capsule);
        capsule.mark(marks[link]);
        if (overlay.tags.size() == most_tags) {
            continue;
        }
        for (const int side : {1, -1}) {
            const QRect place = tag_place(capsule, project, size, side);
            const auto in_the_way = [&](const Tag& tag) { return place.intersects({tag.corner, size}); };
            if (std::ranges::none_of(overlay.tags, in_the_way)) {
                overlay.tags.push_back({place.topLeft(), scene.links[link].percent});
                break;
            }
        }
    }
}

void add_box(Overlay& overlay, const QRectF& box, const Scene& scene, const Camera& camera) {
    const QPolygonF corners(box);
    for (int side = 0; side < 4; ++side) {
        overlay.capsules.push_back({.start = camera.position_at(corners[side], scene.box.centre),
                                    .end = camera.position_at(corners[side + 1], scene.box.centre),
                                    .marks = drawn_in_ink});
    }
}

} // namespace

bool fits_overlay(const Selection& selection) {
    return selection.edges.size() + selection.nodes.size() <= most_marked;
}

Overlay overlay_of(const Scene& scene, const Camera& camera, const Selection& selection,
                   const Selection& hovered, const Preview& preview) {
    Overlay overlay{preview.capsules};
    const auto add = [&](const Selection& items, Mark mark) {
        for (const int index : scene.indices_of(items)) {
            Capsule& capsule = overlay.capsules.emplace_back(scene.capsules[index]);
            capsule.mark(mark);
            capsule.opacity = 1;
        }
    };
    if (fits_overlay(selection)) {
        add(selection, outlined);
    }
    add(hovered, pointed);
    add_links(overlay, scene, camera, selection, hovered);
    if (!preview.box.isNull()) {
        add_box(overlay, preview.box, scene, camera);
    }
    return overlay;
}

QSize tag_size() {
    const QFontMetrics metrics(tag_font());
    return {metrics.horizontalAdvance("100%") + 10, metrics.height() + 4};
}

QImage paint_tags(const QPalette& palette, double density) {
    const QSize row = tag_size() * density;
    QImage image(row.width(), 101 * row.height(), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(tag_font());
    painter.setBrush(palette.window());
    const QRectF pill = QRectF({}, tag_size()).adjusted(0.5, 0.5, -0.5, -0.5);
    for (int percent = 0; percent <= 100; ++percent) {
        painter.setTransform(QTransform::fromTranslate(0, percent * row.height()).scale(density, density));
        painter.setPen(palette.color(QPalette::PlaceholderText));
        painter.drawRoundedRect(pill, 5, 5);
        painter.setPen(palette.color(QPalette::Text));
        painter.drawText(pill, Qt::AlignCenter, QString::number(percent) + "%");
    }
    return image;
}

} // namespace ramify
