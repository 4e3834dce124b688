#pragma once

#include "tests/ui/fixtures.h"
#include "tests/ui/user.h"

#include <QTest>

class QAbstractItemView;

// What a user does in the docks and their dialogs.
namespace ramify {

/// In the folder that file_with() writes to.
Path scratch_path(const std::string& name);

/// A generated airway, and the same without six of its edges.
const Graph& whole_airway();
Graph airway_with_gaps();

void click(QWidget* widget);
void click_cell(QAbstractItemView* view, int row, int column = 0, Qt::KeyboardModifiers modifiers = {});
void click_tab(User& user, const QString& title);

/// Presses `keys`, and waits for the job that this starts.
void run_job(User& user, const QKeySequence& keys);

/// Calls `answer` on the next dialog that blocks the window, as soon as it is there.
void when_dialog_opens(std::function<void(QWidget&)> answer);

} // namespace ramify
