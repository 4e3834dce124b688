#include "ui/dialogs/places.h"

#include "ui/text.h"

#include <QFileDialog>

namespace ramify {

Path ask_folder(QWidget* parent, const QString& title, const Path& start) {
    return QFileDialog::getExistingDirectory(parent, title, qstr(start.string())).toStdString();
}

Path make_fresh_folder(const Path& parent, const std::string& name) {
    Path folder = parent / name;
    std::error_code error;
    for (int number = 2; std::filesystem::exists(folder, error); ++number) {
        folder = parent / (name + "-" + std::to_string(number));
    }
    make_folder(folder);
    return folder;
}

std::string padded(std::uint64_t number) {
    return QString::number(number).rightJustified(5, '0').toStdString();
}

} // namespace ramify
