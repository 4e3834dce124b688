#include "ui/main_window.h"

#include "ui/docks.h"
#include "ui/menus/edit_menu.h"
#include "ui/menus/file_menu.h"
#include "ui/menus/view_menu.h"
#include "ui/panels/banner.h"
#include "ui/theme.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>
#include <QWindow>

namespace ramify {

MainWindow::MainWindow(const Path& file)
    : viewport_(new Viewport(document_, playback_)),
      file_menu_(new FileMenu(document_, playback_, file_jobs_, this)) {
    setWindowIcon(themed_icon("ramify"));
    const QSize room = screen()->availableSize();
    resize((room * 0.8).expandedTo({1366, 768}).boundedTo(room));
    add_view();
    QMenu* view_menu = make_view_menu(*viewport_, this);
    menuBar()->addMenu(file_menu_);
    menuBar()->addMenu(make_edit_menu(document_, playback_, jobs_.worker(), this));
    menuBar()->addMenu(view_menu);
    docks_ = new Docks(*this, document_, playback_, jobs_, *viewport_, *view_menu);
    add_tool_bar();

    setAcceptDrops(true);
    file_menu_->accept_drops_on(this);
    file_menu_->accept_drops_on(viewport_->surface());
    connect(&document_, &Document::changed, this, &MainWindow::refresh_title);
    refresh_title();
    if (file.empty()) {
        jobs_.open_example();
    } else {
        file_jobs_.open(file);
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
         file_menu_->offer_to_save("Save your edited rules?", [this] { return docks_->save_rules(); })));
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
