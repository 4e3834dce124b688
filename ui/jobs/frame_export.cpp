#include "ui/jobs/frame_export.h"

#include "ui/document/playback.h"
#include "ui/document/wording.h"
#include "ui/jobs/file_jobs.h"
#include "ui/jobs/jobs.h"
#include "ui/text.h"

#include <QImage>
#include <QSemaphore>

namespace ramify {
namespace {

/// Waits for the window's thread to take a picture. Throws Cancelled, so a window that closes is not waited
/// for.
QImage ask_window(Worker& worker, const std::stop_token& stop, std::function<QImage()> take) {
    struct Answer {
        QImage image;
        QSemaphore ready;
    };
    const auto answer = std::make_shared<Answer>();
    const std::stop_callback on_stop(stop, [answer] { answer->ready.release(); });
    worker.post(stop, [answer, take = std::move(take)] {
        answer->image = take();
        answer->ready.release();
    });
    answer->ready.acquire();
    Watcher{stop}.pause_point();
    return answer->image;
}

} // namespace

void start_frame_export(Jobs& jobs, std::function<QImage()> capture, const Path& parent) {
    const auto frame = [&playback = jobs.playback(), capture = std::move(capture)](int position) {
        playback.show_still(position);
        return capture();
    };
    const int steps = jobs.playback().replay().size();
    const std::string name =
        Path(suggested_file(jobs.document().source(), "-frames").toStdString()).filename().string();
    jobs.start("Exporting the run", [&jobs, frame, steps, parent, name](const std::stop_token& stop) {
        const Path folder = make_fresh_folder(parent, name);
        for (int position = 0; position <= steps; ++position) {
            write_png(folder / (padded(position) + ".png"),
                      ask_window(jobs.worker(), stop, std::bind_front(frame, position)));
            jobs.post_progress(stop, (position + 1.0) / (steps + 1));
        }
        return [&jobs, steps, folder] {
            jobs.playback().leave();
            return Report{"Wrote " + counted(steps + 1, "picture") + " to " + qstr(folder.string()) + "."};
        };
    });
}

} // namespace ramify
