#include "ui/main_window.h"

#include "ui/dialogs/recovery_prompt.h"
#include "ui/docks.h"
#include "ui/menus/clean_up_menu.h"
#include "ui/menus/edit_menu.h"
#include "ui/menus/file_menu.h"
#include "ui/menus/help_menu.h"
#include "ui/menus/select_menu.h"
#include "ui/menus/view_menu.h"
#include "ui/panels/banner.h"
#include "ui/theme.h"
#include "ui/tools/toolbox.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QPointer>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>
#include <QWindow>

namespace ramify {

MainWindow::MainWindow(const std::vector<Path>& files)
    : viewport_(new Viewport(document_, playback_)),
      file_menu_(new FileMenu(document_, playback_, file_jobs_, *viewport_, this)) {
    setWindowIcon(themed_icon("ramify"));
    const QSize room = screen()->availableSize();
    resize((room * 0.8).expandedTo({1366, 768}).boundedTo(room));
    if (height() == room.height()) {
        setWindowState(Qt::WindowMaximized); // The title bar needs room too.
    }
    add_view();
    auto* tools = new Toolbox(document_, playback_, *viewport_, this);
    tools->addSeparator();
    add_clean_up_actions(tools, document_, playback_);
    connect(tools, &Toolbox::context_menu_wanted, this,
            [this](QPoint place) { show_context_menu(this, place); });
    QMenu* view_menu = make_view_menu(document_, playback_, *viewport_, this);
    menuBar()->addMenu(file_menu_);
    menuBar()->addMenu(make_edit_menu(document_, playback_, jobs_.worker(), *tools, this));
    menuBar()->addMenu(make_select_menu(document_, playback_, *viewport_, this));
    menuBar()->addMenu(tools);
    menuBar()->addMenu(view_menu);
    new Docks(*this, jobs_, file_jobs_, *viewport_, *view_menu);
    menuBar()->addMenu(make_help_menu(jobs_, this));
    pass_on_undo_keys(this);
    add_tool_bar();
    add_status_bar(*tools);
    restore_layout(*view_menu);

    setAcceptDrops(true);
    file_menu_->accept_drops_on(this);
    file_menu_->accept_drops_on(viewport_->surface());
    connect(&document_, &Document::changed, this, &MainWindow::refresh_title);
    refresh_title();
    if (files.empty()) {
        jobs_.open_example();
    } else {
        file_jobs_.open(files);
    }
    connect(&recovery_, &Recovery::failed, this, [this](const QString& message) {
        announce(this, "No backup of your unsaved work could be kept. " + message);
    });
    QTimer::singleShot(0, this, [this] { offer_recovery(this, recovery_, jobs_); });
}

MainWindow::~MainWindow() {
    // Qt would delete the children last, after the document that they refer to, and the view before its
    // users.
    const QList<QWidget*> widgets = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    for (const QPointer<QWidget>& child : std::vector<QPointer<QWidget>>(widgets.begin(), widgets.end())) {
        if (child != centralWidget()) {
            delete child;
        }
    }
    delete centralWidget();
}

bool MainWindow::event(QEvent* event) {
    // Without a window manager, as in a bare VNC session, nothing hands the keyboard back after a dialog.
    if (event->type() == QEvent::WindowUnblocked) {
        QTimer::singleShot(0, this, [this] {
            if (isVisible() && QApplication::activeModalWidget() == nullptr) {
                activateWindow();
            }
        });
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(file_menu_->may_close());
    if (event->isAccepted()) {
        jobs_.worker().cancel();
        QSettings settings;
        settings.setValue("geometry", saveGeometry());
        settings.setValue("layout", saveState());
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
}

void MainWindow::add_status_bar(Toolbox& tools) {
    QLabel* hint = plain_label("tool-hint", QPalette::PlaceholderText);
    hint->setWordWrap(false);
    hint->setIndent(6);
    const auto show_hint = [hint, &tools] {
        hint->setForegroundRole(QPalette::PlaceholderText);
        hint->setText(tools.hint());
    };
    connect(&tools, &Toolbox::tool_changed, hint, show_hint);
    connect(viewport_, &Viewport::hovered, hint, [hint, show_hint](const QString& text) {
        hint->setForegroundRole(QPalette::WindowText);
        text.isEmpty() ? show_hint() : hint->setText(text);
    });
    show_hint();
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint, 1);
}

void MainWindow::restore_layout(QMenu& view_menu) {
    view_menu.addSeparator();
    add_action(&view_menu,
               {"reset-layout", "&Reset Layout", {{"Ctrl+Alt+0"}}, "Put the docks back as they came"},
               [this, first = saveState()] { restoreState(first); });
    const QSettings settings;
    restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("layout").toByteArray());
}

void MainWindow::add_tool_bar() {
    QToolBar* bar = addToolBar("Tools");
    bar->setObjectName("tools");
    bar->toggleViewAction()->setVisible(false);
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const QString name : {"open", "save", "export", "", "undo", "redo", "", "select", "box", "move",
                               "add", "", "delete", "connect", "break", "", "frame"}) {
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
