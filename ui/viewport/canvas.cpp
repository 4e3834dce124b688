#include "ui/viewport/canvas.h"

#include "ui/theme.h"
#include "ui/viewport/camera.h"
#include "ui/viewport/scene.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QViewport>

#include <QEventLoop>
#include <QOpenGLContext>
#include <QTimer>
#include <QUrl>
#include <QVector2D>

#include <array>

namespace ramify {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

constexpr std::size_t crowd = 10'000;

/// No multisampling: the shader smooths its own rims, at a fraction of the cost in software GL.
QSurfaceFormat surface_format() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    return format;
}

template <class Item>
QByteArray bytes_of(std::span<const Item> items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size_bytes())};
}

QEffect* capsule_effect() {
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/capsule.vert")));
    program->setFragmentShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/capsule.frag")));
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
    return effect;
}

void add_pass(QFrameGraphNode* parent, bool blending) {
    auto* filter = new QRenderPassFilter(parent);
    filter->addParameter(new QParameter("blending", blending));
    auto* states = new QRenderStateSet(filter);
    auto* depth_test = new QDepthTest;
    depth_test->setDepthFunction(QDepthTest::Less);
    states->addRenderState(depth_test);
    auto* culling = new QCullFace;
    culling->setMode(QCullFace::NoCulling);
    states->addRenderState(culling);
    if (blending) {
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blend->setSourceAlpha(QBlendEquationArguments::Zero);
        blend->setDestinationAlpha(QBlendEquationArguments::One);
        states->addRenderState(blend);
        states->addRenderState(new QBlendEquation);
        states->addRenderState(new QNoDepthMask);
    }
}

} // namespace

bool Canvas::prepare_opengl() {
    qputenv("QT3D_RENDERER", "opengl"); // The default, rhi, wants other shaders and crashes without GL.
    QOpenGLContext context;
    context.setFormat(surface_format());
    return context.create() && context.format().version() >= surface_format().version();
}

Canvas::Canvas() : Qt3DWindow(nullptr, API::OpenGL), mesh_(new QGeometryRenderer), material_(new QMaterial) {
    setFormat(surface_format());
    QSurfaceFormat::setDefaultFormat(surface_format()); // Qt3D makes its context from the default.
    build_frame_graph();
    build_geometry();
    material_->setEffect(capsule_effect());
    set_uniform("alarm", to_vector(alarm_color));

    auto* root = new Qt3DCore::QEntity;
    auto* capsules = new Qt3DCore::QEntity(root);
    capsules->addComponent(mesh_);
    capsules->addComponent(material_);
    setRootEntity(root);
    renderSettings()->setRenderPolicy(QRenderSettings::OnDemand);
}

void Canvas::set_scene(const Scene& scene) {
    // A crowd goes without plain joints and smooth rims, which are three quarters of the drawing.
    const bool crowded = scene.capsules.size() > crowd;
    std::vector<Capsule> capsules;
    capsules.reserve(scene.capsules.size());
    for (std::size_t i = 0; i < scene.capsules.size(); ++i) {
        if (!crowded || !scene.joints[i] || scene.capsules[i].marks != 0) {
            capsules.push_back(scene.capsules[i]);
        }
    }
    if (capsules.empty()) {
        capsules.push_back({.opacity = 0}); // Qt3D takes a count of no instances for one.
    }
    skip_blending_->setEnabled(crowded);
    set_uniform("opaque_from", crowded ? 0.5F : 1.0F);
    instances_->setData(bytes_of<Capsule>(capsules));
    mesh_->setInstanceCount(static_cast<int>(capsules.size()));
    const Box box = box_around(capsules);
    middle_ = box.centre;
    reach_ = box.size.length() / 2;
}

void Canvas::set_camera(const Camera& camera) {
    const QMatrix4x4 to_pixels = camera.to_pixels();
    set_uniform("to_pixels", to_pixels);
    set_uniform("half_size", QVector2D(QPointF(camera.size().width(), camera.size().height()) / 2));
    set_uniform("depth_range", QVector2D(to_pixels.map(middle_).z(), 1 + reach_ * camera.pixels_per_unit()));
}

void Canvas::set_colors(const QColor& background, const QColor& ink) {
    clear_->setClearColor(background);
    set_uniform("background", to_vector(background));
    set_uniform("ink", to_vector(ink));
}

QImage Canvas::capture() {
    if (!isExposed()) {
        return {};
    }
    const std::unique_ptr<QRenderCaptureReply> reply(capture_->requestCapture());
    QEventLoop loop;
    connect(reply.get(), &QRenderCaptureReply::completed, &loop, &QEventLoop::quit);
    QTimer::singleShot(10'000, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return reply->image();
}

void Canvas::build_frame_graph() {
    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(this);
    auto* viewport = new QViewport(surface);
    clear_ = new QClearBuffers(viewport);
    clear_->setBuffers(QClearBuffers::ColorDepthBuffer);
    new QNoDraw(clear_);
    add_pass(viewport, false);
    skip_blending_ = new QNoDraw(viewport);
    add_pass(skip_blending_, true);
    capture_ = new QRenderCapture(new QNoDraw(viewport));
    setActiveFrameGraph(surface);
}

void Canvas::build_geometry() {
    static constexpr std::array<float, 8> square{-1, -1, 1, -1, -1, 1, 1, 1};
    auto* geometry = new Qt3DCore::QGeometry(mesh_);
    auto* corners = new Qt3DCore::QBuffer(geometry);
    corners->setData(bytes_of<float>(square));
    geometry->addAttribute(new QAttribute(corners, "corner", QAttribute::Float, 2, 4));

    instances_ = new Qt3DCore::QBuffer(geometry);
    instances_->setUsage(Qt3DCore::QBuffer::DynamicDraw);
    uint offset = 0;
    for (const char* name : {"start_and_radius", "end_and_marks", "color_and_opacity"}) {
        auto* attribute = new QAttribute(instances_, name, QAttribute::Float, 4, 1, offset, sizeof(Capsule));
        attribute->setDivisor(1);
        geometry->addAttribute(attribute);
        offset += 4 * sizeof(float);
    }
    mesh_->setGeometry(geometry);
    mesh_->setPrimitiveType(QGeometryRenderer::TriangleStrip);
    mesh_->setVertexCount(4);
}

void Canvas::set_uniform(const QString& name, const QVariant& value) {
    QParameter*& uniform = uniforms_[name];
    if (uniform == nullptr) {
        uniform = new QParameter(name, value);
        material_->addParameter(uniform);
    }
    uniform->setValue(value);
}

} // namespace ramify
