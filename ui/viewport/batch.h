#pragma once

#include <QByteArray>
#include <QStringList>

#include <span>

namespace Qt3DCore {
class QBuffer;
class QEntity;
class QGeometry;
} // namespace Qt3DCore

namespace Qt3DRender {
class QGeometryRenderer;
class QLayer;
} // namespace Qt3DRender

namespace ramify {

template <class Items>
QByteArray bytes_of(const Items& items) {
    return {reinterpret_cast<const char*>(items.data()),
            static_cast<qsizetype>(std::span(items).size_bytes())};
}

/// What one call draws with the shaders resources/shaders/NAME.*. `root` owns all of it.
class Batch {
public:
    Qt3DRender::QLayer* layer() const { return layer_; }

protected:
    Batch(Qt3DCore::QEntity* root, const QString& name);

    Qt3DRender::QLayer* layer_;
    Qt3DRender::QGeometryRenderer* mesh_;
    Qt3DCore::QGeometry* geometry_;
};

/// A square for each instance, which the vertex shader places.
class Sprites : public Batch {
public:
    /// An instance is one vec4 for each of `attributes`. An empty batch has one of all zeros.
    Sprites(Qt3DCore::QEntity* root, const QString& name, const QStringList& attributes);

    void fill(const QByteArray& instances);

private:
    Qt3DCore::QBuffer* instances_;
    qsizetype stride_;
};

/// Indexed triangles with a normal at each point.
class Triangles : public Batch {
public:
    Triangles(Qt3DCore::QEntity* root, const QString& name);

    /// Three floats for each point and normal, and three 32-bit indices for each triangle.
    void fill(const QByteArray& points, const QByteArray& normals, const QByteArray& indices);

private:
    Qt3DCore::QBuffer* points_;
    Qt3DCore::QBuffer* normals_;
    Qt3DCore::QBuffer* indices_;
};

} // namespace ramify
