#pragma once

#include "ui/main_window.h"

#include <QMessageBox>

#define EVENTUALLY(condition) User::wait_until([&] { return static_cast<bool>(condition); }, #condition)

namespace ramify {

/// Sits in front of a real window and works it with the mouse and the keyboard alone. Whatever does not
/// come about in time throws, which fails the test. A program that has users keeps its settings and backups
/// in a temporary folder, which its child processes share.
class User {
public:
    /// Returns once the file, or the example, is there to be edited.
    explicit User(const Path& file = {});

    MainWindow& window() { return window_; }
    Document& document() { return window_.document(); }
    const Graph& graph() { return document().graph(); }
    Playback& playback() { return window_.playback(); }

    void press(const QKeySequence& keys);
    void click_button(const QString& action);
    void type_into(const QString& field, const QString& text);
    void click_omega(const std::string& a, const std::string& b);
    void click_view(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void point_at(QPoint point);
    void drag_view(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});

    /// Presses `keys`, and answers the dialogs that this brings up: a file's name, a button, or what to do
    /// in it. Returns when any file that they ask for has been written.
    using Answer = std::variant<QString, QMessageBox::StandardButton, std::function<void(QDialog&)>>;
    void press_and_answer(const QKeySequence& keys, std::vector<Answer> answers);

    /// Types into a dialog's first field, in place of what is there, and presses Return.
    static Answer typing(const QString& text);

    /// Clicks the entry of the open menu whose text, without its mnemonic's mark, starts so.
    void choose(const QString& text);

    /// Waits for an error box, closes it and returns its text.
    QString dismiss_error();

    void wait_for_job();
    static void wait_until(const std::function<bool()>& condition, const QString& what);

    /// Clicks the edge and presses Delete.
    void delete_edge(int edge);

    /// Where the view draws the point that lies `along` an edge.
    QPoint point_on(const Edge& edge, double along = 0.5);

    QPoint point_at_node(int node) { return point_on({node, node}); }

    /// The view's pixels as they are on the screen.
    QImage view();
    QString text_of(const QString& label);

    template <class Widget>
    Widget* find(const QString& name) {
        auto* widget = window_.findChild<Widget*>(name);
        require(widget != nullptr, "find " + name);
        return widget;
    }

private:
    static void require(bool done, const QString& what);
    void activate();

    MainWindow window_;
};

/// Types a path into a file dialog and confirms it.
void enter_path(const Path& path, QWidget& dialog);

/// The square that reaches so far from a point.
QImage around(const QImage& image, QPoint point, int reach);

/// How many pixels have about the hue of `color`, however they are shaded.
int count_hue(const QImage& image, const QColor& color);

} // namespace ramify
