#include "ui/panels/banner.h"

#include "ui/document/playback.h"
#include "ui/document/wording.h"
#include "ui/jobs/jobs.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/widgets.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace ramify {
namespace {

/// Warnings outlive edits: they stay until they are dismissed, or the next report or graph comes.
class Notice : public QWidget {
public:
    Notice() : icon_(new QLabel), text_(plain_label("warnings")) {
        text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(0, 4, 0, 0);
        layout->addWidget(icon_);
        layout->addWidget(text_, 1);
        layout->addWidget(compact_button_for(add_action(this, {"dismiss", "Dismiss"}, [this] { hide(); })));
        hide();
    }

    void present(const Report& report) {
        const QIcon icon = report.failed             ? themed_icon("clash", alarm_color)
                           : report.warnings.empty() ? themed_icon("explanation")
                                                     : themed_icon("warning", caution_color);
        icon_->setPixmap(icon.pixmap(20));
        constexpr qsizetype most = 4;
        QStringList lines = report.warnings.mid(0, most);
        if (report.warnings.size() > most) {
            lines << "… and " + counted(report.warnings.size() - most, "more warning") + ".";
        }
        if (!report.explanation.isEmpty()) {
            lines.prepend(report.explanation);
        }
        text_->setText(lines.join('\n'));
        text_->setToolTip(report.warnings.size() > most ? plain_tooltip(report.warnings.join('\n'))
                                                        : QString());
        setVisible(!lines.empty());
    }

private:
    QLabel* icon_;
    QLabel* text_;
};

} // namespace

Banner::Banner(Document& document, Playback& playback, Jobs& jobs)
    : document_(document), playback_(playback), jobs_(jobs), headline_(plain_label("headline")),
      hint_(plain_label("hint", QPalette::PlaceholderText)) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    make_bold(headline_);
    auto* notice = new Notice;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 4);
    layout->setSpacing(3);
    layout->addWidget(headline_);
    layout->addWidget(hint_);
    layout->addWidget(notice);

    connect(&document, &Document::changed, this, [this, notice](Change change) {
        if (change.source) {
            notice->hide();
        }
        if (change.graph) {
            const int before = std::exchange(edge_count_, document_.graph().edge_count());
            lost_edges_ = !change.source && edge_count_ < before;
        }
        if (change.content() || change.links) {
            report_.clear();
        }
        if (change.content() || change.selection) {
            after_report_.clear();
        }
        refresh();
    });
    connect(&jobs, &Jobs::reported, this, [this, notice](const Report& report) {
        report_ = report.summary;
        after_report_ = report.next_step;
        lost_edges_ = false;
        notice->present(report);
        refresh();
    });
    connect(&playback, &Playback::changed, this, &Banner::refresh);
    connect(&jobs.worker(), &Worker::busy_changed, this, &Banner::refresh);
    refresh();
}

void Banner::refresh() {
    if (jobs_.worker().busy()) {
        headline_->setText(jobs_.worker().title() + "…");
    } else if (playback_.shows_step() && !playback_.playing()) {
        headline_->setText(QString("Looking at step %1 of the run").arg(playback_.replay().position()));
    } else {
        headline_->setText(report_.isEmpty() ? rules_summary() : report_);
    }
    hint_->setText(next_step());
}

QString Banner::next_step() const {
    if (jobs_.worker().busy()) {
        return "Esc cancels.";
    }
    if (playback_.shows_step()) {
        return playback_.playing() ? "Replaying the run. Click the view or press Esc to skip to the end."
                                   : "Esc leaves the replay. Keep this step makes this one your graph.";
    }
    if (document_.graph().nodes.empty()) {
        return "Open a graph or a mask, or drop one here. Or choose a model and press Generate.";
    }
    if (!after_report_.isEmpty()) {
        return after_report_;
    }
    const Selection& selection = document_.selection();
    if (!selection.links.empty()) {
        return describe(selection) + " selected. Ctrl+Return accepts, Ctrl+Backspace rejects.";
    }
    if (!selection.empty()) {
        return describe(selection) + " selected. Delete removes, Ctrl+click adds, Esc clears.";
    }
    if (!document_.content().offered.empty()) {
        return "Offered links are not part of the graph until you accept them, on the left.";
    }
    if (lost_edges_) {
        return "Press Complete to let the model find the missing links.";
    }
    return document_.violations().empty()
               ? "Click an edge, press Delete, then Complete. Drag to turn, scroll to zoom."
               : "Press Repair to mend everything, or click a problem to see it and its fix.";
}

QString Banner::rules_summary() const {
    if (document_.graph().nodes.empty()) {
        return "The graph is empty.";
    }
    const std::vector<Violation>& violations = document_.violations();
    if (violations.empty()) {
        return "The graph obeys the rules.";
    }
    const bool striped = survives_deletion(violations[0].rule); // Those come first.
    return "The graph has " + counted(std::ssize(violations), "problem") +
           (striped ? ". Edges that break a rule are striped." : ".");
}

} // namespace ramify
