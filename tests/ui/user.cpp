#include "tests/ui/user.h"

#include "tests/ui/fixtures.h"
#include "ui/viewport/viewport.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScreen>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

namespace ramify {
namespace {

/// Runs before main(), and so before Qt can look at the real folders.
[[gnu::constructor]] void keep_away_from_real_settings() {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    if (!qEnvironmentVariableIsSet("RAMIFY_TEST_HOME")) {
        static const QTemporaryDir home;
        for (const char* name : {"RAMIFY_TEST_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
            qputenv(name, home.path().toLocal8Bit());
        }
    }
}

} // namespace

User::User(const Path& file) : window_(file.empty() ? std::vector<Path>() : std::vector{file}) {
    window_.resize(1366, 768);
    window_.show();
    require(QTest::qWaitForWindowExposed(window_.viewport().surface(), patience), "show the view");
    wait_for_job();
    if (QApplication::activeModalWidget() == nullptr) {
        activate();
    }
}

void User::press(const QKeySequence& keys) {
    activate();
    QTest::keySequence(window_.windowHandle(), keys);
}

void User::click_button(const QString& action) {
    auto* button = find<QAbstractButton>(action + "-button");
    require(button->isVisible() && button->isEnabled(), "click " + action);
    QTest::mouseClick(button, Qt::LeftButton);
}

void User::type_into(const QString& field, const QString& text) {
    auto* editor = find<QWidget>(field);
    QTest::keySequence(editor, QKeySequence::SelectAll);
    QTest::keyClicks(editor, text);
}

void User::click_omega(const std::string& a, const std::string& b) {
    activate();
    auto* table = find<QTableView>("omega");
    const QModelIndex cell = table->model()->index(document().rules().find(a), document().rules().find(b));
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(cell).center());
}

void User::click_view(QPoint point, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(window_.viewport().surface(), Qt::LeftButton, modifiers, point);
}

void User::point_at(QPoint point) {
    QTest::mouseMove(window_.viewport().surface(), point);
}

void User::drag_view(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QWindow* surface = window_.viewport().surface();
    QTest::mousePress(surface, button, modifiers, from);
    QTest::mouseEvent(QTest::MouseMove, surface, Qt::NoButton, modifiers, to);
    QTest::mouseRelease(surface, button, modifiers, to);
}

void User::press_and_answer(const QKeySequence& keys, std::vector<Answer> answers) {
    std::size_t next = 0;
    bool as_expected = true;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || dialog->testAttribute(Qt::WA_DeleteOnClose)) {
            return; // An error box blocks nothing, and is left to dismiss_error().
        }
        if (!dialog->isActiveWindow()) {
            dialog->activateWindow(); // It may be up before it has the keyboard.
            return;
        }
        const Answer* answer = next < answers.size() ? &answers[next++] : nullptr;
        auto* box = qobject_cast<QMessageBox*>(dialog);
        if (const auto* file = std::get_if<QString>(answer);
            file != nullptr && dialog->inherits("QFileDialog")) {
            enter_path(file->toStdString(), *dialog);
        } else if (const auto* button = std::get_if<1>(answer); button != nullptr && box != nullptr) {
            QTest::mouseClick(box->button(*button), Qt::LeftButton);
        } else if (const auto* work = std::get_if<2>(answer)) {
            (*work)(*dialog);
        } else {
            as_expected = false;
            dialog->reject();
        }
    });
    activate();
    watch.start(10);
    QTest::keySequence(window_.windowHandle(), keys);
    require(QTest::qWaitFor([&] { return !as_expected || next == answers.size(); }, patience) && as_expected,
            "get the expected dialogs from " + keys.toString());
    window_.file_jobs().finish_writing();
}

User::Answer User::typing(const QString& text) {
    return [text](QDialog& dialog) {
        QWidget* field = dialog.focusWidget();
        QTest::keySequence(field, QKeySequence::SelectAll);
        QTest::keyClick(field, Qt::Key_Delete);
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    };
}

void User::choose(const QString& text) {
    const auto menu = [] { return qobject_cast<QMenu*>(QApplication::activePopupWidget()); };
    require(QTest::qWaitFor([&] { return menu() != nullptr; }, patience), "see a menu");
    for (QAction* action : menu()->actions()) {
        if (action->text().remove('&').startsWith(text)) {
            QTest::mouseMove(menu()->windowHandle(), menu()->actionGeometry(action).center());
            QTest::mouseClick(menu(), Qt::LeftButton, {}, menu()->actionGeometry(action).center());
            return;
        }
    }
    require(false, "find " + text + " in the menu");
}

QString User::dismiss_error() {
    const auto box = [] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()); };
    require(QTest::qWaitFor([&] { return box() != nullptr; }, patience), "see an error");
    require(QTest::qWaitForWindowExposed(box(), patience), "see the error's box");
    require(box()->textFormat() == Qt::PlainText, "read the error as plain text");
    QString text = box()->text();
    QTest::mouseClick(box()->button(QMessageBox::Ok), Qt::LeftButton);
    return text;
}

void User::wait_for_job() {
    require(QTest::qWaitFor([&] { return !window_.jobs().worker().busy(); }, patience), "see the job end");
}

void User::wait_until(const std::function<bool()>& condition, const QString& what) {
    require(QTest::qWaitFor(condition, patience), "see " + what);
}

void User::delete_edge(int edge) {
    click_view(point_on(graph().edges[edge]));
    press(Qt::Key_Delete);
}

QPoint User::point_on(const Edge& edge, double along) {
    // A notice that has just come or gone resizes the view, and the window system has a part in that.
    const Viewport& viewport = window_.viewport();
    QCoreApplication::processEvents();
    require(QTest::qWaitFor(
                [&] { return viewport.camera().size() == viewport.surface()->size() && !viewport.flying(); },
                patience),
            "see the view settle");
    const Eigen::Vector3f point =
        ((1 - along) * graph().nodes[edge.source].position + along * graph().nodes[edge.target].position)
            .cast<float>();
    return viewport.camera().to_window({point.x(), point.y(), point.z()}).toPoint();
}

QImage User::view() {
    QWindow* surface = window_.viewport().surface();
    return surface->screen()->grabWindow(surface->winId()).toImage().scaled(surface->size());
}

QString User::text_of(const QString& label) {
    return find<QLabel>(label)->text();
}

void User::require(bool done, const QString& what) {
    if (!done) {
        qCritical().noquote() << "Could not" << what;
        throw std::runtime_error(what.toStdString());
    }
}

void User::activate() {
    const auto active = [&] {
        window_.activateWindow(); // Without a window manager, nothing else hands the focus back.
        return QApplication::activeWindow() == &window_;
    };
    require(QApplication::activeWindow() == &window_ || QTest::qWaitFor(active, patience),
            "activate the window");
}

void enter_path(const Path& path, QWidget& dialog) {
    // Typing does this only in a field that has the focus, and no window manager is there to give it.
    dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    name->setText(QString::fromStdString(path.string()));
    QTest::keyClick(name, Qt::Key_Return);
}

QImage around(const QImage& image, QPoint point, int reach) {
    return image.copy(QRect(point, point).adjusted(-reach, -reach, reach, reach));
}

int count_hue(const QImage& image, const QColor& color) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QColor pixel = image.pixelColor(x, y).toHsv();
            const int apart = std::abs(pixel.hue() - color.hue());
            count += pixel.saturation() > 70 && std::min(apart, 360 - apart) < 8 ? 1 : 0;
        }
    }
    return count;
}

} // namespace ramify
