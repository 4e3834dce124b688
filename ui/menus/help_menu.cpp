#include "ui/menus/help_menu.h"

#include "ui/dialogs/manual.h"
#include "ui/jobs/teaching.h"
#include "ui/widgets.h"

#include <QMenu>

namespace ramify {

QMenu* make_help_menu(Jobs& jobs, QWidget* window) {
    auto* menu = new QMenu("&Help", window);
    add_action(menu, {"show-manual", "&Manual", {Qt::Key_F1}}, [window] { show_manual(window); });
    add_action(menu,
               {"lesson",
                "See the &Rules Act",
                {{"Shift+F1"}},
                "Open a real run with a rejection and a relabelling"},
               [&jobs] { start_lesson(jobs); });
    add_action(menu, {"about", "&About Ramify", {{"Ctrl+F1"}}}, [window] {
        QMessageBox::about(
            window, "About Ramify",
            "<h3>Ramify " RAMIFY_VERSION "</h3>"
            "<p>Edits, completes and generates 3D anatomical graphs. "
            "For research, not for diagnosis.</p>"
            "<p>In the view, drag to turn, Shift+drag or middle-drag to pan, and scroll to zoom. "
            "Click to select, and Ctrl+click to add.</p>");
    });
    return menu;
}

} // namespace ramify
