#include "ui/docks.h"

#include "ui/panels/inspector_panel.h"
#include "ui/panels/model_panel.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/rules_panel.h"
#include "ui/panels/timeline_panel.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace ramify {

Docks::Docks(QMainWindow& window, Document& document, Playback& playback, Jobs& jobs, Viewport& viewport,
             QMenu& view_menu)
    : QObject(&window), window_(window), view_menu_(view_menu), rules_(new RulesPanel(document)) {
    auto* model = new ModelPanel(document, jobs);
    auto* timeline = new TimelinePanel(playback);
    auto* problems = new ProblemsPanel(document);
    window.menuBar()->addMenu("&Model")->addActions(model->actions());
    window.menuBar()->addMenu("&Timeline")->addActions(timeline->actions());
    window.menuBar()->addMenu("&Rules")->addActions(rules_->actions());
    connect(problems, &ProblemsPanel::chosen, &viewport, &Viewport::frame_selection);

    view_menu_.addSeparator();
    QDockWidget* model_dock = add_dock("Model", model, Qt::LeftDockWidgetArea);
    add_dock("Inspector", new InspectorPanel(document), Qt::LeftDockWidgetArea);
    QDockWidget* rules_dock = add_dock("Rules", rules_, Qt::RightDockWidgetArea);
    QDockWidget* problems_dock = add_dock("Problems", problems, Qt::RightDockWidgetArea);
    add_dock("Timeline", timeline, Qt::BottomDockWidgetArea);

    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    const int line = window.fontMetrics().height();
    const int rules_width = std::max(25 * line, window.width() / 4);
    window.resizeDocks({model_dock, rules_dock}, {16 * line, rules_width}, Qt::Horizontal);
    const int rules_height = rules_width + 6 * line;
    window.resizeDocks({rules_dock, problems_dock}, {rules_height, window.height() - rules_height - 6 * line},
                       Qt::Vertical);
    add_help_menu();
}

bool Docks::save_rules() {
    return rules_->save();
}

QDockWidget* Docks::add_dock(const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(title);
    dock->setWidget(panel);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    auto* heading = new QLabel(title);
    heading->setContentsMargins(9, 7, 9, 3);
    make_bold(heading);
    dock->setTitleBarWidget(heading);
    window_.addDockWidget(area, dock);
    view_menu_.addAction(dock->toggleViewAction());
    return dock;
}

void Docks::add_help_menu() {
    add_action(window_.menuBar()->addMenu("&Help"), {"about", "&About Ramify", {Qt::Key_F1}}, [this] {
        QMessageBox::about(
            &window_, "About Ramify",
            "<h3>Ramify " RAMIFY_VERSION "</h3>"
            "<p>Edits, completes and generates 3D anatomical graphs. "
            "For research, not for diagnosis.</p>"
            "<p>In the view, drag to turn, Shift+drag or middle-drag to pan, and scroll to zoom. "
            "Click to select, and Ctrl+click to add.</p>");
    });
}

} // namespace ramify
