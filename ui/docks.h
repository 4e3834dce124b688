#pragma once

#include <QKeySequence>
#include <QObject>

class QAction;
class QDockWidget;
class QMainWindow;
class QMenu;

namespace ramify {

class Document;
class Jobs;
class Playback;
class RulesPanel;
class Viewport;

/// Puts the panels around the view, their menus and Help on the menu bar, and their switches in the View
/// menu. The window owns it, and remembers the layout by each dock's object name.
class Docks : public QObject {
public:
    Docks(QMainWindow& window, Document& document, Playback& playback, Jobs& jobs, Viewport& viewport,
          QMenu& view_menu);

    /// Asks for a file and writes the rules to it. Returns whether they were saved.
    bool save_rules();

private:
    /// With `keys`, the View menu gets a switch for it.
    QDockWidget* add_dock(const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                          const QKeySequence& keys = {});

    /// It is there just while links are on offer.
    void add_links_dock(Document& document, QWidget* panel);
    void add_exports(const QList<QAction*>& actions);
    void add_help_menu(Jobs& jobs);

    QMainWindow& window_;
    QMenu& view_menu_;
    RulesPanel* rules_;
};

} // namespace ramify
