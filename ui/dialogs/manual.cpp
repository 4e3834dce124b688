#include "ui/dialogs/manual.h"

#include "core/io/files.h"
#include "ui/text.h"

#include <QRegularExpression>
#include <QScreen>
#include <QTextBrowser>
#include <QTextTable>

namespace ramify {
namespace {

constexpr int page_width = 960;

class Manual : public QTextBrowser {
public:
    explicit Manual(QWidget* parent) : QTextBrowser(parent) {
        connect(this, &QTextBrowser::sourceChanged, this, &Manual::dress);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type == QTextDocument::ImageResource) {
            return QImage::fromData(resource.toByteArray())
                .scaledToWidth(page_width - 80, Qt::SmoothTransformation);
        }
        return resource;
    }

private:
    void dress(const QUrl& name) {
        if (!name.fileName().endsWith(".md")) { // The licence or the example, and no HTML.
            setPlainText(loadResource(QTextDocument::UnknownResource, name).toString());
        }
        space_out();
        scrollToAnchor(name.fragment());
    }

    /// Qt sets Markdown without air, and gives its headings no anchors.
    void space_out() {
        QTextCursor edit(document());
        edit.beginEditBlock();
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorder(0);
                format.setCellPadding(5);
                format.setTopMargin(8);
                format.setBottomMargin(8);
                table->setFormat(format);
            }
        }
        static const QRegularExpression punctuation(R"([^\w -])");
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
                QTextCursor cursor(block);
                format.setTopMargin(block.position() == 0 ? 0 : 22);
                format.setBottomMargin(8);
                cursor.setBlockFormat(format);
                QTextCharFormat anchor;
                anchor.setAnchor(true);
                anchor.setAnchorNames({block.text().toLower().remove(punctuation).replace(' ', '-')});
                cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
                cursor.mergeCharFormat(anchor);
            }
        }
        edit.endEditBlock();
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
