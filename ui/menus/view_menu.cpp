#include "ui/menus/view_menu.h"

#include "ui/menus/editing_actions.h"
#include "ui/theme.h"
#include "ui/viewport/viewport.h"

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

void add_zooms(QMenu* menu, Viewport& viewport) {
    const auto zoom_by = [&viewport](float factor) {
        return [&viewport, factor] {
            viewport.move_camera(
                [&](Camera& camera) { camera.zoom(factor, QRectF({}, camera.size()).center()); });
        };
    };
    add_action(menu, {"zoom-in", "Zoom &In", {Qt::Key_Plus, Qt::Key_Equal}}, zoom_by(1.4F));
    add_action(menu, {"zoom-out", "Zoom &Out", {Qt::Key_Minus}}, zoom_by(1 / 1.4F));
}

void add_visibility(QMenu* menu, Document& document, Playback& playback, Viewport& viewport) {
    enable_while(document, playback, selects_edges,
                 add_action(menu, {"hide-labels", "&Hide Selected Labels", {Qt::Key_H}}, [&] {
                     viewport.hide_labels(viewport.hidden_labels() + viewport.selected_labels());
                 }));
    enable_while(document, playback, selects_edges,
                 add_action(menu, {"isolate-labels", "Show Selected Labels Alo&ne", {{"Shift+H"}}},
                            [&] { viewport.isolate_labels(viewport.selected_labels()); }));
    add_action(menu, {"show-labels", "Show &All Labels", {{"Ctrl+H"}}}, [&] { viewport.hide_labels({}); });
    QAction* mask = enable_while(
        document, playback, [](const Document& current) { return current.source().mask != nullptr; },
        add_action(
            menu,
            {"show-mask", "Show the &Mask", {Qt::Key_V}, "Show the volume that the graph was made from"},
            [] {}));
    mask->setCheckable(true);
    mask->setChecked(true);
    QObject::connect(mask, &QAction::toggled, &viewport, &Viewport::show_mask);
    QAction* thin = add_action(menu,
                               {"thin-tubes",
                                "Thin T&ubes",
                                {Qt::Key_T},
                                "Draw tubes thinner, to see into the mask or between them"},
                               [] {});
    thin->setCheckable(true);
    QObject::connect(thin, &QAction::toggled, &viewport, &Viewport::thin_tubes);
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

QMenu* make_view_menu(Document& document, Playback& playback, Viewport& viewport, QWidget* window) {
    auto* menu = new QMenu("&View", window);
    add_action(menu, {"frame", "Reset &View", {Qt::Key_0}, "Show the whole graph"}, [&] {
        viewport.reset_view();
    })->setIconText("Reset view");
    enable_while(
        document, playback, [](const Document& current) { return !current.selection().empty(); },
        add_action(menu, {"focus", "Focus on &Selection", {Qt::Key_F}}, [&] { viewport.frame_selection(); }));
    add_zooms(menu, viewport);
    add_directions(menu->addMenu("&Look"), viewport);
    menu->addSeparator();
    add_visibility(menu, document, playback, viewport);
    menu->addSeparator();
    add_themes(menu->addMenu("&Theme"));
    return menu;
}

} // namespace ramify
