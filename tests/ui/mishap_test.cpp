#include "tests/ui/fixtures.h"
#include "tests/ui/user.h"
#include "ui/text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QProcess>
#include <QTest>

#include <iostream>

using namespace ramify;

namespace {

constexpr int large = 30'000;

void tell_parent() {
    std::cout << "ready\n" << std::flush;
}

/// Saves the graph with and without one edge, in turn, until it is killed.
[[noreturn]] void keep_saving(const Path& file) {
    User user(file);
    user.delete_edge(1);
    tell_parent();
    for (bool undo = true;; undo = !undo) {
        user.press_and_answer({"Ctrl+S"}, {});
        user.press({undo ? "Ctrl+Z" : "Ctrl+Shift+Z"});
    }
}

/// Deletes an edge, edits a rule, generates another graph over them, and waits to be killed.
void work_without_saving(const Path& file) {
    User user(file);
    user.delete_edge(0);
    user.click_omega("BA", "Acom");
    user.press({"Ctrl+G"});
    user.wait_for_job();
    // The first backup to end may have begun earlier.
    int backups = 0;
    QObject::connect(&user.window().recovery(), &Recovery::stored, &user.window(),
                     [&] { ++backups == 1 ? user.document().remember_stored({}) : tell_parent(); });
    user.document().remember_stored({});
    QApplication::exec();
}

void work_without_opengl(const Path& file) {
    MainWindow window({file});
    window.show();
    window.activateWindow();
    EVENTUALLY(window.isActiveWindow() && window.document().graph().edge_count() == 4);
    QVERIFY(window.findChild<QLabel*>("no-opengl")->isVisible());
    for (const char* keys : {"Ctrl+A", "I", "F", "Ctrl+S"}) {
        QTest::keySequence(window.windowHandle(), {keys});
    }
    QVERIFY(window.file_jobs().finish_writing());
}

/// This program again, as a window that something happens to.
class Child : public QProcess {
public:
    Child(const QString& part, const Path& file, const QStringList& variables = {}) {
        setEnvironment(systemEnvironment()
                       << "RAMIFY_PART=" + part << "RAMIFY_FILE=" + qstr(file.string()) << variables);
        setProcessChannelMode(MergedChannels);
        start(QCoreApplication::applicationFilePath(), QStringList());
    }

    bool becomes_ready() {
        while (!said_.contains("ready\n") && waitForReadyRead(patience)) {
            said_ += readAll();
        }
        return said_.contains("ready\n");
    }

    void die() {
        kill();
        waitForFinished(patience);
    }

private:
    QByteArray said_;
};

QMessageBox* offer() {
    return qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
}

} // namespace

class MishapTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (const QString part = qEnvironmentVariable("RAMIFY_PART"); !part.isEmpty()) {
            const Path file = qEnvironmentVariable("RAMIFY_FILE").toStdString();
            (part == "save" ? keep_saving : part == "work" ? work_without_saving : work_without_opengl)(file);
            std::_Exit(QTest::currentTestFailed() ? 1 : 0);
        }
    }

    void cleanup() {
        while (const std::unique_ptr<Backup> backup = Backup::abandoned()) {
            backup->discard();
        }
    }

    void a_kill_during_a_save_leaves_the_old_or_the_new_file() {
        const Graph whole = large_tree(large);
        Graph cut = whole;
        cut.edges.erase(cut.edges.begin() + 1);
        const Path file = file_with(whole);
        const QDir folder(qstr(file.parent_path().string()));
        const auto writing = [&] { return folder.entryList(QDir::Files | QDir::Hidden).size() > 1; };
        // Only a kill that leaves the half-written file behind came in time.
        for (int round = 0; round < 20 && !writing(); ++round) {
            file_with(whole);
            Child child("save", file);
            QVERIFY(child.becomes_ready());
            for (const QDeadlineTimer limit(patience); !writing() && !limit.hasExpired();) {
                QThread::usleep(200);
            }
            child.die();
            const Graph left = load_graph(file).graph;
            QVERIFY(left == whole || left == cut);
            cleanup();
        }
        QVERIFY(writing());
    }

    void after_a_kill_the_next_window_offers_the_work_and_no_other_window_takes_it() {
        const Path file = file_with(basilar_tree());
        Child child("work", file);
        QVERIFY(child.becomes_ready());
        {
            const User beside(file);
            QVERIFY(offer() == nullptr);
        }
        child.die();
        {
            const User undecided(file);
            QVERIFY(offer() != nullptr);
            QVERIFY(Backup::abandoned() == nullptr);
            QTest::keyClick(offer(), Qt::Key_Escape);
        }
        {
            User user;
            QVERIFY(offer() != nullptr);
            QVERIFY2(offer()->text().contains("tree.graphml") && offer()->text().contains("edited rules"),
                     qPrintable(offer()->text()));
            QTest::mouseClick(offer()->button(QMessageBox::Open), Qt::LeftButton);
            user.wait_for_job();
            const RuleSet& rules = user.document().rules();
            QVERIFY(!rules.omega.forbids(rules.find("BA"), rules.find("Acom")));
            QVERIFY(user.document().source().file.empty() && user.graph().edge_count() > 4);
            QCOMPARE(load_graph(file).graph.edge_count(), 4);
            user.press_and_answer({"Ctrl+Q"},
                                  {QMessageBox::Discard, QMessageBox::Save, QMessageBox::Discard});
            QCOMPARE(load_graph(file).graph.edge_count(), 3);
        }
        QVERIFY(Backup::abandoned() == nullptr);
    }

    void without_opengl_the_window_says_so_and_still_edits_and_saves() {
        const Path file = file_with(basilar_tree());
        Child child("blind", file, {"QT_XCB_GL_INTEGRATION=none"});
        QVERIFY(child.waitForFinished(patience));
        QVERIFY2(child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0, child.readAll());
        QCOMPARE(load_graph(file).graph.edge_count(), 8);
    }
};

QTEST_MAIN(MishapTest)
#include "mishap_test.moc"
