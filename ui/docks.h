#pragma once

#include <QKeySequence>
#include <QObject>

class QAction;
class QDockWidget;
class QMainWindow;
class QMenu;

namespace ramify {

class Document;
class FileJobs;
class Jobs;
class Viewport;

/// Puts the panels around the view, their menus on the menu bar, and their switches in the View
/// menu. The window owns it, and remembers the layout by each dock's object name.
class Docks : public QObject {
public:
    Docks(QMainWindow& window, Jobs& jobs, FileJobs& file_jobs, Viewport& viewport, QMenu& view_menu);

private:
    /// With `keys`, the View menu gets a switch for it.
    QDockWidget* add_dock(const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                          const QKeySequence& keys = {});

    /// It is there just while links are on offer.
    void add_links_dock(Document& document, QWidget* panel);
    void add_exports(const QList<QAction*>& actions);

    QMainWindow& window_;
    QMenu& view_menu_;
};

} // namespace ramify
