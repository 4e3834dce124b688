#include "ui/menus/view_menu.h"

#include "ui/theme.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets.h"

#include <QActionGroup>
#include <QGuiApplication>
#include <QMenu>
#include <QSettings>
#include <QStyleHints>

namespace ramify {
namespace {

void add_directions(QMenu* menu, Viewport& viewport) {
    const auto add = [&](const QString& name, const QString& text, const QString& key, Direction direction) {
        add_action(menu, {name, text, {key}}, [&viewport, direction] { viewport.look_from(direction); });
    };
    // A plain digit matches the keypad's too, and serves keyboards that have none.
    add("anterior", "From the &Front", "1", {0, 0});
    add("posterior", "From &Behind", "Ctrl+1", {180, 0});
    add("left", "From the &Left", "3", {90, 0});
    add("right", "From the &Right", "Ctrl+3", {-90, 0});
    add("superior", "From &Above", "7", {0, 90});
    add("inferior", "From Belo&w", "Ctrl+7", {0, -90});
}

void add_themes(QMenu* menu) {
    const QString chosen = QSettings().value("theme").toString();
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& name, const QString& text, Theme theme) {
        QAction* action = add_action(menu, {name, text}, [name] { QSettings().setValue("theme", name); });
        action->setCheckable(true);
        action->setData(static_cast<int>(theme));
        group->addAction(action)->setChecked(theme == Theme::system || name == chosen);
    };
    add("system", "Follow the &System", Theme::system);
    add("light", "&Light", Theme::light);
    add("dark", "&Dark", Theme::dark);
    const auto apply = [group] { apply_theme(static_cast<Theme>(group->checkedAction()->data().toInt())); };
    QObject::connect(group, &QActionGroup::triggered, menu, apply);
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, menu, apply);
    apply();
}

} // namespace

QMenu* make_view_menu(Viewport& viewport, QWidget* window) {
    auto* menu = new QMenu("&View", window);
    add_action(menu, {"frame", "Reset &View", {Qt::Key_0}, "Show the whole graph"}, [&] {
        viewport.reset_view();
    })->setIconText("Reset view");
    add_action(menu, {"focus", "Focus on &Selection", {Qt::Key_F}}, [&] { viewport.frame_selection(); });
    menu->addSeparator();
    add_directions(menu, viewport);
    menu->addSeparator();
    add_themes(menu->addMenu("&Theme"));
    return menu;
}

} // namespace ramify
