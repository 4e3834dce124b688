#pragma once

class QAction;
class QMenu;
class QWidget;

// The commands that make a run for the timeline to show, or pictures of it.
namespace ramify {

class ComparisonStrip;
class GenerateForm;
class Jobs;
class Viewport;

void add_teaching_actions(QMenu* menu, Jobs& jobs, GenerateForm& form, ComparisonStrip& strip);
QAction* add_frame_export(QWidget* owner, Jobs& jobs, Viewport& viewport);

} // namespace ramify
