#include "ui/viewport/renderer.h"

#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

#include <QPainter>
#include <QWindow>

namespace ramify {
namespace {

using namespace Qt3DRender;

QStringList capsule_attributes() {
    return {"start_and_radius", "end_and_marks", "color_and_opacity"};
}

class FixedImage : public QPaintedTextureImage {
public:
    explicit FixedImage(QImage image) : image_(std::move(image)) { setSize(image_.size()); }

protected:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->drawImage(image_.rect(), image_);
    }

private:
    QImage image_;
};

QRenderPassFilter* add_pass(QFrameGraphNode* parent, const Batch& batch, bool blending) {
    auto* layers = new QLayerFilter(parent);
    layers->addLayer(batch.layer());
    auto* filter = new QRenderPassFilter(layers);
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
    return filter;
}

} // namespace

Renderer::Renderer(QWindow& window)
    : window_(window), engine_(std::make_unique<Qt3DCore::QAspectEngine>()), root_(new Qt3DCore::QEntity),
      capsules(root_, "capsule", capsule_attributes()), coarse_surface(root_, "surface"),
      fine_surface(root_, "surface"), overlay(root_, "capsule", capsule_attributes()),
      tags(root_, "tag", {"place_and_row"}) {
    auto* settings = new QRenderSettings;
    settings->setActiveFrameGraph(build_frame_graph());
    root_->addComponent(settings);
    fit_window();
    engine_->setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine_->registerAspect(new QRenderAspect);
    engine_->setRootEntity(Qt3DCore::QEntityPtr(root_));
}

Renderer::~Renderer() = default;

void Renderer::set_uniform(const QString& name, const QVariant& value) {
    QParameter*& uniform = uniforms_[name];
    if (uniform == nullptr) {
        uniform = new QParameter(name, value);
        shared_->addParameter(uniform);
    }
    uniform->setValue(value);
}

void Renderer::set_texture(const QString& name, const QImage& image) {
    const std::unique_ptr<QTexture2D> old(shared_->findChild<QTexture2D*>(name));
    auto* texture = new QTexture2D(shared_);
    texture->setObjectName(name);
    texture->addTextureImage(new FixedImage(image));
    set_uniform(name, QVariant::fromValue(texture));
}

void Renderer::set_background(const QColor& color) {
    clear_->setClearColor(color);
}

void Renderer::fit_window() {
    const QSize pixels = (window_.size() * window_.devicePixelRatio()).expandedTo({1, 1});
    surface_->setSurfacePixelRatio(static_cast<float>(window_.devicePixelRatio()));
    for (QAbstractTexture* texture : picture_) {
        texture->setSize(pixels.width(), pixels.height());
    }
}

void Renderer::draw(Passes passes) {
    clear_->setBuffers(passes.clear ? QClearBuffers::ColorDepthBuffer : QClearBuffers::None);
    for (const auto& [wanted, skip] : switches_) {
        skip->setEnabled(!(passes.*wanted));
    }
    engine_->processFrame();
}

QImage Renderer::capture() {
    const std::unique_ptr<QRenderCaptureReply> reply(capture_->requestCapture());
    // Qt3D reads the pixels in one frame and hands them over in a later one.
    for (int frame = 0; frame < 10 && !reply->isComplete(); ++frame) {
        draw({});
    }
    return reply->image();
}

QFrameGraphNode* Renderer::build_frame_graph() {
    surface_ = new QRenderSurfaceSelector;
    surface_->setSurface(&window_);
    shared_ = new QTechniqueFilter(new QViewport(surface_));

    auto* off_screen = new QRenderTargetSelector(shared_);
    auto* target = new QRenderTarget(off_screen);
    // The second colour is never used. With only one, Qt3D 6.7 turns drawing off.
    for (const auto& [point, format] : {std::pair(QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm),
                                        std::pair(QRenderTargetOutput::Color1, QAbstractTexture::R8_UNorm),
                                        std::pair(QRenderTargetOutput::Depth, QAbstractTexture::D24)}) {
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(point);
        output->setTexture(picture_.emplace_back(new QTexture2D(output)));
        output->texture()->setFormat(format);
        target->addOutput(output);
    }
    off_screen->setTarget(target);
    clear_ = new QClearBuffers(off_screen);
    new QNoDraw(clear_);
    const auto add_optional = [&](bool Passes::* wanted, const Batch& batch, bool blending) {
        add_pass(switches_.emplace_back(wanted, new QNoDraw(off_screen)).second, batch, blending);
    };
    add_optional(&Passes::capsules, capsules, false);
    add_optional(&Passes::rims, capsules, true);
    add_optional(&Passes::coarse_surface, coarse_surface, true);
    add_optional(&Passes::fine_surface, fine_surface, true);

    auto* in_front = new QClearBuffers(shared_);
    in_front->setBuffers(QClearBuffers::DepthBuffer);
    new QNoDraw(in_front);
    // QBlitFramebuffer copies depth too, which fails wherever the window's depth has another format.
    add_pass(shared_, Sprites(root_, "picture", {"unused"}), false)
        ->addParameter(new QParameter("picture", picture_.front()));
    for (const bool blending : {false, true}) {
        add_pass(shared_, overlay, blending)->addParameter(new QParameter("opaque_from", 1.0F));
    }
    add_pass(shared_, tags, true);
    capture_ = new QRenderCapture(new QNoDraw(shared_));
    return surface_;
}

} // namespace ramify
