#pragma once

#include <QAction>
#include <QLabel>
#include <QMessageBox>

#include <functional>

class QDialog;
class QDialogButtonBox;
class QMenu;
class QPushButton;
class QToolButton;

// The small parts that panels and menus are made of.
namespace ramify {

struct ActionSpec {
    QString name; ///< Its object name, and its icon's if there is one.
    QString text;
    QList<QKeySequence> keys;
    QString tip;
};

/// An action that `owner` owns and lists in actions(). Its tooltip names its shortcut.
QAction* add_action(QWidget* owner, const ActionSpec& spec, std::function<void()> on_trigger);
void add_separator(QWidget* owner);

/// Buttons that follow `action` and leave the keyboard's focus where it is. The compact one shows the
/// action's icon or, failing that, its text.
QPushButton* button_for(QAction* action);
QToolButton* compact_button_for(QAction* action);

/// A label that wraps, never widens its panel, and never takes its text for markup.
QLabel* plain_label(const QString& name, QPalette::ColorRole color = QPalette::WindowText);

void make_bold(QWidget* widget);

/// A menu that deletes itself when it closes.
QMenu* passing_menu(QWidget* parent);

/// Buttons that accept and reject the dialog.
QDialogButtonBox* ok_and_cancel(QDialog& dialog);

/// Shows a message in the window's status bar for a while.
void announce(QWidget* window, const QString& message);

/// A message box that never takes its text for markup.
class PlainBox : public QMessageBox {
public:
    PlainBox(Icon icon, const QString& text, StandardButtons buttons, QWidget* parent);
};

/// Shows a failure in a message box, as plain text. Returns at once.
void show_error(QWidget* parent, const QString& headline, const QString& message);

/// Runs `work` and shows what it throws. Returns whether it succeeded.
bool attempt(QWidget* parent, const QString& headline, const std::function<void()>& work);

/// These ask for a file, and return an empty string if the user cancels. `filter` is as in QFileDialog.
QString ask_file_to_open(QWidget* parent, const QString& title, const QString& filter);
QString ask_file_to_save(QWidget* parent, const QString& title, const QString& filter,
                         const QString& suggestion);
QString ask_folder(QWidget* parent, const QString& title);

/// Makes Undo and Redo reach the document while one of the window's number fields has the focus.
void pass_on_undo_keys(QWidget* window);

} // namespace ramify
