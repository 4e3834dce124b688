#include "ui/menus/recent_menu.h"

#include "ui/text.h"

#include <QFileInfo>
#include <QMenu>
#include <QSettings>

namespace ramify {
namespace {

constexpr auto key = "recent";

} // namespace

void remember_recent(const Path& file) {
    if (!file.empty()) {
        QSettings settings;
        QStringList files = QStringList{qstr(file.string())} + settings.value(key).toStringList();
        files.removeDuplicates();
        settings.setValue(key, files.mid(0, 9));
    }
}

void add_recent_menu(QMenu* parent, const std::function<void(const Path&)>& open) {
    QMenu* menu = parent->addMenu("Open &Recent");
    menu->setObjectName("recent");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, open] {
        menu->clear();
        const QStringList files = QSettings().value(key).toStringList();
        for (const QString& file : files) {
            const QFileInfo info(file);
            QString text =
                info.fileName() + "  —  " + menu->fontMetrics().elidedText(info.path(), Qt::ElideLeft, 320);
            menu->addAction("&" + QString::number(menu->actions().size() + 1) + "  " +
                                text.replace("&", "&&"),
                            menu, [open, file] { open(file.toStdString()); });
        }
        menu->addSeparator();
        menu->addAction("&Clear the List", [] { QSettings().remove(key); })->setEnabled(!files.empty());
    });
}

} // namespace ramify
