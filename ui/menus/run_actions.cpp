#include "ui/menus/run_actions.h"

#include "ui/document/playback.h"
#include "ui/jobs/frame_export.h"
#include "ui/jobs/teaching.h"
#include "ui/panels/comparison_strip.h"
#include "ui/panels/generate_form.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets.h"

#include <QMenu>

namespace ramify {

void add_teaching_actions(QMenu* menu, Jobs& jobs, GenerateForm& form, ComparisonStrip& strip) {
    QAction* compare = add_action(
        menu,
        {"compare",
         "&Compare Samplers",
         {Qt::Key_F6},
         "Run this seed under ConStruct, k = 0, the paper's sampler and Ramify's"},
        [&] { start_comparison(jobs, form.options(), std::bind_front(&ComparisonStrip::present, &strip)); });
    QAction* noise = add_action(menu,
                                {"noising",
                                 "Show the N&oising",
                                 {{"Shift+F6"}},
                                 "Play the process that a model learns to undo, on this graph"},
                                [&] { start_noising(jobs, form.options().seed); });
    const auto refresh = [&jobs, compare, noise] {
        compare->setEnabled(jobs.can_sample());
        noise->setEnabled(!jobs.worker().busy() && !jobs.document().graph().nodes.empty());
    };
    QObject::connect(&jobs.document(), &Document::changed, menu, refresh);
    QObject::connect(&jobs.worker(), &Worker::busy_changed, menu, refresh);
}

QAction* add_frame_export(QWidget* owner, Jobs& jobs, Viewport& viewport) {
    QAction* action = add_action(
        owner,
        {"export-frames",
         "Export the Run as P&ictures…",
         {{"Ctrl+Shift+P"}},
         "Write a PNG file for each step of the timeline"},
        [owner, &jobs, &viewport] {
            if (const QString folder = ask_folder(owner->window(), "Export into a New Folder in");
                !folder.isEmpty()) {
                start_frame_export(jobs, [&viewport] { return viewport.capture(); }, folder.toStdString());
            }
        });
    const auto refresh = [&jobs, action] {
        action->setEnabled(!jobs.worker().busy() && jobs.playback().replay().size() > 0);
    };
    QObject::connect(&jobs.playback(), &Playback::changed, action, refresh);
    QObject::connect(&jobs.worker(), &Worker::busy_changed, action, refresh);
    return action;
}

} // namespace ramify
