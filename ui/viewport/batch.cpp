#include "ui/viewport/batch.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

#include <QUrl>

#include <array>

namespace ramify {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

constexpr uint vec4_size = 4 * sizeof(float);

QMaterial* material_with(const QString& shaders) {
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/" + shaders + ".vert")));
    program->setFragmentShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/" + shaders + ".frag")));
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(pass);
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    auto* material = new QMaterial;
    material->setEffect(effect);
    return material;
}

/// Qt3D takes a count of nothing for one that it should guess, so zeros stand in for nothing.
QByteArray at_least(qsizetype size, const QByteArray& bytes) {
    return bytes.isEmpty() ? QByteArray(size, 0) : bytes;
}

} // namespace

Batch::Batch(Qt3DCore::QEntity* root, const QString& name)
    : layer_(new QLayer), mesh_(new QGeometryRenderer), geometry_(new Qt3DCore::QGeometry(mesh_)) {
    mesh_->setGeometry(geometry_);
    // Nothing is culled or picked by Qt3D's bounds. Left to itself, it would work them out from some
    // attribute.
    auto* origin = new Qt3DCore::QBuffer(geometry_);
    origin->setData(QByteArray(3 * sizeof(float), 0));
    auto* bounds = new QAttribute(origin, "bounds", QAttribute::Float, 3, 1);
    geometry_->addAttribute(bounds);
    geometry_->setBoundingVolumePositionAttribute(bounds);
    auto* entity = new Qt3DCore::QEntity(root);
    entity->addComponent(layer_);
    entity->addComponent(mesh_);
    entity->addComponent(material_with(name));
}

Sprites::Sprites(Qt3DCore::QEntity* root, const QString& name, const QStringList& attributes)
    : Batch(root, name), instances_(new Qt3DCore::QBuffer(geometry_)),
      stride_(vec4_size * attributes.size()) {
    static constexpr std::array<float, 8> square{-1, -1, 1, -1, -1, 1, 1, 1};
    auto* corners = new Qt3DCore::QBuffer(geometry_);
    corners->setData(bytes_of(square));
    geometry_->addAttribute(new QAttribute(corners, "corner", QAttribute::Float, 2, 4));
    instances_->setUsage(Qt3DCore::QBuffer::DynamicDraw);
    for (uint index = 0; index < attributes.size(); ++index) {
        auto* attribute = new QAttribute(instances_, attributes[index], QAttribute::Float, 4, 1,
                                         index * vec4_size, stride_);
        attribute->setDivisor(1);
        geometry_->addAttribute(attribute);
    }
    mesh_->setPrimitiveType(QGeometryRenderer::TriangleStrip);
    mesh_->setVertexCount(4);
    fill({});
}

void Sprites::fill(const QByteArray& instances) {
    instances_->setData(at_least(stride_, instances));
    mesh_->setInstanceCount(static_cast<int>(instances_->data().size() / stride_));
}

Triangles::Triangles(Qt3DCore::QEntity* root, const QString& name)
    : Batch(root, name), points_(new Qt3DCore::QBuffer(geometry_)),
      normals_(new Qt3DCore::QBuffer(geometry_)), indices_(new Qt3DCore::QBuffer(geometry_)) {
    geometry_->addAttribute(new QAttribute(points_, "point", QAttribute::Float, 3, 1));
    geometry_->addAttribute(new QAttribute(normals_, "normal", QAttribute::Float, 3, 1));
    auto* indices = new QAttribute(indices_, QAttribute::UnsignedInt, 1, 3);
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry_->addAttribute(indices);
    fill({}, {}, {});
}

void Triangles::fill(const QByteArray& points, const QByteArray& normals, const QByteArray& indices) {
    points_->setData(at_least(3 * sizeof(float), points));
    normals_->setData(at_least(3 * sizeof(float), normals));
    indices_->setData(at_least(3 * sizeof(quint32), indices));
    mesh_->setVertexCount(static_cast<int>(indices_->data().size() / sizeof(quint32)));
}

} // namespace ramify
