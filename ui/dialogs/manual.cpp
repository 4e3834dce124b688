#include "ui/dialogs/manual.h"

#include "core/io/files.h"
#include "ui/text.h"

#include <QScreen>
#include <QTextBrowser>

namespace ramify {
namespace {

constexpr int page_width = 960;

class Manual : public QTextBrowser {
public:
    using QTextBrowser::QTextBrowser;

    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type == QTextDocument::ImageResource) {
            return QImage::fromData(resource.toByteArray())
                .scaledToWidth(page_width - 80, Qt::SmoothTransformation);
        }
        return resource;
    }
};

} // namespace

void show_manual(QWidget* window) {
    auto* manual = new Manual(window);
    manual->setObjectName("manual");
    manual->setWindowFlag(Qt::Window);
    manual->setAttribute(Qt::WA_DeleteOnClose);
    manual->setWindowTitle("Ramify's Manual (Alt+Left goes back)");
    manual->document()->setDocumentMargin(20);
    manual->setSource(
        QUrl::fromLocalFile(qstr((installation_folder() / "share/doc/ramify/README.md").string())));
    manual->resize(page_width, window->screen()->availableSize().height() * 9 / 10);
    manual->show();
}

} // namespace ramify
