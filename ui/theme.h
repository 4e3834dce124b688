#pragma once

#include <QColor>
#include <QIcon>

namespace ramify {

enum class Theme { system, light, dark };

/// Both read on the light and on the dark palette. No label is ever given `alarm_color`.
inline constexpr QColor alarm_color{0xe5, 0x26, 0x2b};
inline constexpr QColor caution_color{0xd9, 0x8a, 0x00};

/// Sets the style and the palette of the whole application.
void apply_theme(Theme theme);

/// resources/icons/NAME.svg in `color`, or else in the text colour of whatever theme is in force.
QIcon themed_icon(const QString& name, QColor color = {});

inline QColor with_opacity(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

} // namespace ramify
