#pragma once

#include "ui/document/playback.h"
#include "ui/document/recovery.h"
#include "ui/jobs/file_jobs.h"
#include "ui/jobs/jobs.h"

#include <QMainWindow>

namespace ramify {

class FileMenu;
class Toolbox;
class Viewport;

/// The application's window: one document, its view, and the docks and menus around them.
class MainWindow : public QMainWindow {
public:
    /// Starts to open `files` as one graph or, without any, to generate an example.
    explicit MainWindow(const std::vector<Path>& files = {});
    ~MainWindow() override;

    Document& document() { return document_; }
    Playback& playback() { return playback_; }
    Jobs& jobs() { return jobs_; }
    FileJobs& file_jobs() { return file_jobs_; }
    Recovery& recovery() { return recovery_; }
    Viewport& viewport() { return *viewport_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void add_view();
    void add_tool_bar();
    void add_status_bar(Toolbox& tools);
    void restore_layout(QMenu& view_menu);
    void refresh_title();

    Document document_;
    Playback playback_{document_};
    Recovery recovery_{document_};
    Jobs jobs_{document_, playback_};
    FileJobs file_jobs_{document_, jobs_};
    Viewport* viewport_;
    FileMenu* file_menu_;
};

} // namespace ramify
