#include "ui/widgets.h"

#include "ui/theme.h"

#include <QAbstractSpinBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QStatusBar>
#include <QToolButton>

namespace ramify {
namespace {

QString run(QFileDialog& dialog) {
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

class UndoKeys : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*field*/, QEvent* event) override {
        const auto is = [&](auto keys) { return static_cast<QKeyEvent*>(event)->matches(keys); };
        return event->type() == QEvent::ShortcutOverride &&
               (is(QKeySequence::Undo) || is(QKeySequence::Redo));
    }
};

template <class Button>
Button* set_up(Button* button, const QAction& action) {
    button->setObjectName(action.objectName() + "-button");
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumHeight(button->fontMetrics().height() + 12);
    return button;
}

} // namespace

QAction* add_action(QWidget* owner, const ActionSpec& spec, std::function<void()> on_trigger) {
    auto* action = new QAction(themed_icon(spec.name), spec.text, owner);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.keys);
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip((spec.tip.isEmpty() ? action->iconText() : spec.tip) +
                       (keys.isEmpty() ? "" : " (" + keys + ")"));
    action->setStatusTip(spec.tip);
    QObject::connect(action, &QAction::triggered, owner, std::move(on_trigger));
    owner->addAction(action);
    return action;
}

void add_separator(QWidget* owner) {
    owner->addAction(QString())->setSeparator(true);
}

QPushButton* button_for(QAction* action) {
    auto* button = set_up(new QPushButton(action->icon(), action->iconText()), *action);
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QToolButton* compact_button_for(QAction* action) {
    auto* button = set_up(new QToolButton, *action);
    button->setDefaultAction(action);
    return button;
}

QLabel* plain_label(const QString& name, QPalette::ColorRole color) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(color);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    return label;
}

void make_bold(QWidget* widget) {
    QFont font = widget->font();
    font.setBold(true);
    widget->setFont(font);
}

QMenu* passing_menu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

QDialogButtonBox* ok_and_cancel(QDialog& dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void announce(QWidget* window, const QString& message) {
    window->findChild<QStatusBar*>()->showMessage(message, 8'000);
}

PlainBox::PlainBox(Icon icon, const QString& text, StandardButtons buttons, QWidget* parent)
    : QMessageBox(icon, "Ramify", text, buttons, parent) {
    setTextFormat(Qt::PlainText);
}

void show_error(QWidget* parent, const QString& headline, const QString& message) {
    auto* box = new PlainBox(QMessageBox::Warning, headline + "\n\n" + message, QMessageBox::Ok, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool attempt(QWidget* parent, const QString& headline, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        show_error(parent, headline, QString::fromUtf8(error.what()));
        return false;
    }
}

QString ask_file_to_open(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter + ";;All files (*)");
    dialog.setFileMode(QFileDialog::ExistingFile);
    return run(dialog);
}

QString ask_file_to_save(QWidget* parent, const QString& title, const QString& filter,
                         const QString& suggestion) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& chosen) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.([\w.]+))").match(chosen).captured(1));
    });
    dialog.selectFile(suggestion);
    return run(dialog);
}

QString ask_folder(QWidget* parent, const QString& title) {
    return QFileDialog::getExistingDirectory(parent, title);
}

void pass_on_undo_keys(QWidget* window) {
    auto* filter = new UndoKeys(window);
    for (QWidget* field : window->findChildren<QAbstractSpinBox*>()) {
        field->installEventFilter(filter);
    }
}

} // namespace ramify
