#include "tests/ui/dock_user.h"

#include "core/graph/edits.h"
#include "tests/support/models.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QTabBar>

namespace ramify {

Path scratch_path(const std::string& name) {
    static const Path folder = file_with({}, "empty.graphml").parent_path();
    return folder / name;
}

const Graph& whole_airway() {
    static const Graph airway = test::sample_of("airway", {.seed = 2, .nodes = 80});
    return airway;
}

Graph airway_with_gaps() {
    Graph graph = whole_airway();
    remove_edges(graph, std::vector{5, 17, 29, 41, 53, 65});
    return graph;
}

void click(QWidget* widget) {
    EVENTUALLY(widget->isVisible() && widget->isEnabled());
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
}

void click_cell(QAbstractItemView* view, int row, int column, Qt::KeyboardModifiers modifiers) {
    QCoreApplication::processEvents(); // A dock that has just come is laid out.
    const QModelIndex cell = view->model()->index(row, column);
    view->scrollTo(cell);
    const QRect place = view->visualRect(cell);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, {place.left() + 9, place.center().y()});
}

void click_tab(User& user, const QString& title) {
    auto* tabs = user.find<QTabBar>("rules-tabs");
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) == title) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        }
    }
}

void run_job(User& user, const QKeySequence& keys) {
    user.press(keys);
    user.wait_for_job();
}

void when_dialog_opens(std::function<void(QWidget&)> answer) {
    auto* watch = new QTimer(qApp);
    QObject::connect(watch, &QTimer::timeout,
                     [watch, before = QApplication::activeModalWidget(), answer = std::move(answer)] {
                         if (QWidget* dialog = QApplication::activeModalWidget();
                             dialog != nullptr && dialog != before) {
                             watch->stop();
                             answer(*dialog);
                             watch->deleteLater();
                         }
                     });
    watch->start(10);
}

} // namespace ramify
