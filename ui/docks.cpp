#include "ui/docks.h"

#include "ui/document/playback.h"
#include "ui/jobs/jobs.h"
#include "ui/menus/run_actions.h"
#include "ui/panels/comparison_strip.h"
#include "ui/panels/generate_form.h"
#include "ui/panels/inspector_panel.h"
#include "ui/panels/links_panel.h"
#include "ui/panels/model_panel.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/rules_panel.h"
#include "ui/panels/timeline_panel.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QTimer>

namespace ramify {

Docks::Docks(QMainWindow& window, Jobs& jobs, FileJobs& file_jobs, Viewport& viewport, QMenu& view_menu)
    : QObject(&window), window_(window), view_menu_(view_menu) {
    Document& document = jobs.document();
    auto* rules = new RulesPanel(document);
    auto* model = new ModelPanel(document, jobs);
    auto* links = new LinksPanel(document, jobs, model->findChild<QAction*>("another"));
    auto* inspector = new InspectorPanel(document, file_jobs);
    auto* problems = new ProblemsPanel(document, jobs, model->form());
    auto* comparison = new ComparisonStrip(jobs);
    auto* timeline = new TimelinePanel(jobs.playback(), comparison);
    connect(problems, &ProblemsPanel::chosen, &viewport, &Viewport::frame_selection);
    connect(links, &LinksPanel::chosen, &viewport, &Viewport::frame_selection);

    QMenuBar& bar = *window.menuBar();
    bar.addMenu("&Model")->addActions(model->actions());
    bar.addMenu("&Links")->addActions(links->actions());
    bar.addMenu("&Problems")->addActions(problems->actions());
    bar.addMenu("&Rules")->addActions(rules->actions());
    QMenu* timeline_menu = bar.addMenu("T&imeline");
    timeline_menu->addActions(timeline->actions());
    timeline_menu->addSeparator();
    add_teaching_actions(timeline_menu, jobs, model->form(), *comparison);
    add_exports({inspector->actions().front(), add_frame_export(timeline, jobs, viewport)});

    view_menu_.addSeparator();
    QDockWidget* model_dock = add_dock("Model", model, Qt::LeftDockWidgetArea, {"Alt+1"});
    add_links_dock(document, links);
    add_dock("Inspector", inspector, Qt::LeftDockWidgetArea, {"Alt+2"});
    QDockWidget* rules_dock = add_dock("Rules", rules, Qt::RightDockWidgetArea, {"Alt+3"});
    QDockWidget* problems_dock = add_dock("Problems", problems, Qt::RightDockWidgetArea, {"Alt+4"});
    // The track says what it is, and the view needs the height.
    add_dock("Timeline", timeline, Qt::BottomDockWidgetArea, {"Alt+5"})
        ->setTitleBarWidget(new QWidget(&window));

    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    const int line = window.fontMetrics().height();
    const int rules_width = std::max(25 * line, window.width() / 4);
    window.resizeDocks({model_dock, rules_dock}, {16 * line, rules_width}, Qt::Horizontal);
    const int rules_height = rules_width + 6 * line;
    window.resizeDocks({rules_dock, problems_dock}, {rules_height, window.height() - rules_height - 6 * line},
                       Qt::Vertical);
}

QDockWidget* Docks::add_dock(const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                             const QKeySequence& keys) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(title);
    dock->setWidget(panel);
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    auto* heading = new QLabel(title);
    heading->setContentsMargins(9, 7, 9, 3);
    make_bold(heading);
    dock->setTitleBarWidget(heading);
    window_.addDockWidget(area, dock);
    if (!keys.isEmpty()) {
        dock->setFeatures(dock->features() | QDockWidget::DockWidgetClosable);
        dock->toggleViewAction()->setShortcut(keys);
        view_menu_.addAction(dock->toggleViewAction());
    }
    return dock;
}

void Docks::add_links_dock(Document& document, QWidget* panel) {
    QDockWidget* dock = add_dock("Offered links", panel, Qt::LeftDockWidgetArea);
    const auto refresh = [this, &document, dock] {
        const bool wanted = !document.content().offered.empty();
        if (wanted == dock->isHidden()) {
            dock->setVisible(wanted);
            window_.resizeDocks({dock}, {window_.height() / 3}, Qt::Vertical);
        }
    };
    connect(&document, &Document::changed, dock, refresh);
    QTimer::singleShot(0, dock, refresh); // A remembered layout may have it open.
    dock->hide();
}

void Docks::add_exports(const QList<QAction*>& actions) {
    // They follow the graph's own export, in the File menu.
    auto* graph_export = window_.findChild<QAction*>("export");
    auto* menu = static_cast<QWidget*>(graph_export->parent());
    const QList<QAction*> items = menu->actions();
    menu->insertActions(*std::find_if(std::ranges::find(items, graph_export), items.end() - 1,
                                      std::mem_fn(&QAction::isSeparator)),
                        actions);
}

} // namespace ramify
