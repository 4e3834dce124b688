#include "ui/main_window.h"

#include "ui/menus/edit_menu.h"
#include "ui/menus/file_menu.h"
#include "ui/menus/view_menu.h"
#include "ui/panels/banner.h"
#include "ui/panels/inspector_panel.h"
#include "ui/panels/model_panel.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/rules_panel.h"
#include "ui/panels/timeline_panel.h"
#include "ui/theme.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>
#include <QWindow>

namespace ramify {

MainWindow::MainWindow(const Path& file)
    : viewport_(new Viewport(document_, playback_)), rules_(new RulesPanel(document_)),
      file_menu_(new FileMenu(document_, playback_, jobs_, this)) {
    setWindowIcon(themed_icon("ramify"));
    const QSize room = screen()->availableSize();
    resize((room * 0.8).expandedTo({1366, 768}).boundedTo(room));
    add_view();
    QMenu* view_menu = make_view_menu(*viewport_, this);
    menuBar()->addMenu(file_menu_);
    menuBar()->addMenu(make_edit_menu(document_, playback_, jobs_.worker(), this));
    menuBar()->addMenu(view_menu);
    add_docks(*view_menu);
    add_help_menu();
    add_tool_bar();

    setAcceptDrops(true);
    file_menu_->accept_drops_on(this);
    file_menu_->accept_drops_on(viewport_->surface());
    connect(&document_, &Document::changed, this, &MainWindow::refresh_title);
    refresh_title();
    if (file.empty()) {
        jobs_.open_example();
    } else {
        jobs_.open(file);
    }
}

MainWindow::~MainWindow() {
    // Qt would delete the children last, after the document that they refer to.
    while (auto* child = findChild<QWidget*>(Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(
        file_menu_->may_replace_graph() &&
        (!document_.rules_unsaved() ||
         file_menu_->offer_to_save("Save your edited rules?", [this] { return rules_->save(); })));
    if (event->isAccepted()) {
        jobs_.worker().cancel();
    }
}

void MainWindow::add_view() {
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new Banner(document_, playback_, jobs_));
    layout->addWidget(viewport_, 1);
    setCentralWidget(centre);
    viewport_->setFocus();
    statusBar()->setSizeGripEnabled(false);
    connect(viewport_, &Viewport::hovered, statusBar(),
            [this](const QString& text) { statusBar()->showMessage(text); });
}

void MainWindow::add_docks(QMenu& view_menu) {
    auto* model = new ModelPanel(document_, jobs_);
    auto* timeline = new TimelinePanel(playback_);
    auto* problems = new ProblemsPanel(document_);
    menuBar()->addMenu("&Model")->addActions(model->actions());
    menuBar()->addMenu("&Timeline")->addActions(timeline->actions());
    menuBar()->addMenu("&Rules")->addActions(rules_->actions());
    connect(problems, &ProblemsPanel::chosen, viewport_, &Viewport::frame_selection);

    view_menu.addSeparator();
    QDockWidget* model_dock = add_dock("Model", model, Qt::LeftDockWidgetArea, view_menu);
    add_dock("Inspector", new InspectorPanel(document_), Qt::LeftDockWidgetArea, view_menu);
    QDockWidget* rules_dock = add_dock("Rules", rules_, Qt::RightDockWidgetArea, view_menu);
    QDockWidget* problems_dock = add_dock("Problems", problems, Qt::RightDockWidgetArea, view_menu);
    add_dock("Timeline", timeline, Qt::BottomDockWidgetArea, view_menu);

    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    const int line = fontMetrics().height();
    const int rules_width = std::max(25 * line, width() / 4);
    resizeDocks({model_dock, rules_dock}, {16 * line, rules_width}, Qt::Horizontal);
    const int rules_height = rules_width + 6 * line;
    resizeDocks({rules_dock, problems_dock}, {rules_height, height() - rules_height - 6 * line},
                Qt::Vertical);
}

QDockWidget* MainWindow::add_dock(const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                                  QMenu& view_menu) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(title);
    dock->setWidget(panel);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    auto* heading = new QLabel(title);
    heading->setContentsMargins(9, 7, 9, 3);
    make_bold(heading);
    dock->setTitleBarWidget(heading);
    addDockWidget(area, dock);
    view_menu.addAction(dock->toggleViewAction());
    return dock;
}

void MainWindow::add_help_menu() {
    add_action(menuBar()->addMenu("&Help"), {"about", "&About Ramify", {Qt::Key_F1}}, [this] {
        QMessageBox::about(
            this, "About Ramify",
            "<h3>Ramify " RAMIFY_VERSION "</h3>"
            "<p>Edits, completes and generates 3D anatomical graphs. "
            "For research, not for diagnosis.</p>"
            "<p>In the view, drag to turn, Shift+drag or middle-drag to pan, and scroll to zoom. "
            "Click to select, and Ctrl+click to add.</p>");
    });
}

void MainWindow::add_tool_bar() {
    QToolBar* bar = addToolBar("Tools");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const QString name :
         {"open", "save", "export", "", "undo", "redo", "", "delete", "connect", "", "frame"}) {
        if (name.isEmpty()) {
            bar->addSeparator();
        } else {
            bar->addAction(findChild<QAction*>(name));
        }
    }
}

void MainWindow::refresh_title() {
    setWindowTitle(QString(document_.source().name).replace("[*]", "[*][*]") + "[*] — Ramify");
    setWindowModified(document_.modified());
}

} // namespace ramify
