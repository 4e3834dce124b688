#pragma once

#include <QLocale>
#include <QStringList>

#include <string_view>
#include <vector>

namespace ramify {

inline QString qstr(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QStringList to_list(const std::vector<std::string>& lines) {
    QStringList list;
    for (const std::string& line : lines) {
        list << qstr(line);
    }
    return list;
}

/// "1 edge", "1,200 edges".
inline QString counted(qsizetype count, const QString& noun) {
    return QLocale(QLocale::English).toString(count) + " " + noun + (count == 1 ? "" : "s");
}

/// A tooltip that shows `text` letter for letter. Qt would take a label such as "<img src=…>" for markup.
inline QString plain_tooltip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace ramify
