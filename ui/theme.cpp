#include "ui/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>

namespace ramify {
namespace {

QPalette make_palette(bool dark) {
    const auto pick = [dark](QRgb on_light, QRgb on_dark) { return QColor(dark ? on_dark : on_light); };
    QPalette palette(pick(0xf6f7f9, 0x343943), pick(0xeef0f3, 0x262a31));
    palette.setColor(QPalette::Base, pick(0xffffff, 0x16191e));
    palette.setColor(QPalette::AlternateBase, pick(0xf5f6f8, 0x1d2127));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x343943));
    palette.setColor(QPalette::Mid, pick(0xd3d7de, 0x434955));
    palette.setColor(QPalette::PlaceholderText, pick(0x5d6673, 0xa0a8b5));
    palette.setColor(QPalette::Highlight, pick(0x1f6fd0, 0x3b82dc));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x1f6fd0, 0x7db4f5));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1b1f26, 0xe8ebf0));
        palette.setColor(QPalette::Disabled, role, pick(0xa2a9b4, 0x7f8795));
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, palette.color(QPalette::Window));
    return palette;
}

/// Fusion without the bevels, grips and button icons that clash with a flat look.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_PanelMenu) {
            // Fusion's border is lost on a dark view.
            painter->fillRect(option->rect, option->palette.mid());
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1), option->palette.toolTipBase());
        } else if (element == PE_IndicatorToolBarSeparator) {
            const QRect& place = option->rect;
            painter->fillRect(place.center().x(), place.top() + 5, 1, place.height() - 10,
                              option->palette.mid());
        } else if (element != PE_FrameMenu) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        if (element == PE_IndicatorCheckBox) { // Fusion's border is lost on a dark panel too.
            painter->save();
            painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element == CE_ToolBar) {
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0),
                              option->palette.mid());
        } else if (element == CE_MenuItem &&
                   qstyleoption_cast<const QStyleOptionMenuItem*>(option)->menuItemType ==
                       QStyleOptionMenuItem::Separator) {
            const QRect& place = option->rect;
            painter->fillRect(place.left() + 6, place.center().y(), place.width() - 12, 1,
                              option->palette.mid());
        } else if (element != CE_Splitter) {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }
};

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QByteArray svg, QColor color) : svg_(std::move(svg)), color_(color) {}

    QIconEngine* clone() const override { return new TintedIcon(svg_, color_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor color = color_.isValid() ? color_ : QApplication::palette().color(group, QPalette::Text);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", color.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        painter.end();
        return result;
    }

private:
    QByteArray svg_;
    QColor color_;
};

} // namespace

void apply_theme(Theme theme) {
    const bool system_is_dark = QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
    const QPalette palette = make_palette(theme == Theme::dark || (theme == Theme::system && system_is_dark));
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
    }
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QIcon themed_icon(const QString& name, QColor color) {
    QFile file(":/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QIcon(new TintedIcon(file.readAll(), color)) : QIcon();
}

} // namespace ramify
