#include "ui/panels/problems_panel.h"

#include "ui/document/document.h"
#include "ui/jobs/mending.h"
#include "ui/panels/generate_form.h"
#include "ui/panels/problems_list.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QPushButton>
#include <QScopedValueRollback>
#include <QToolButton>
#include <QVBoxLayout>

namespace ramify {

ProblemsPanel::ProblemsPanel(Document& document, Jobs& jobs, const GenerateForm& form)
    : document_(document), jobs_(jobs), list_(new ProblemsList(document)),
      count_(plain_label("problem-count")), proposal_(plain_label("proposal")), footer_(new QWidget) {
    add_actions(form);
    lay_out();
    connect(list_, &QListView::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.empty()) {
                    choose(rows.front().top());
                }
            });
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.content() || (change.selection && !choosing_)) {
            let_go();
        }
    });
    connect(&jobs.worker(), &Worker::busy_changed, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::add_actions(const GenerateForm& form) {
    repair_ = add_action(this,
                         {"repair",
                          "&Repair",
                          {{"Ctrl+R"}},
                          "Relabel and delete as little as it takes, then add the missing links"},
                         [this, &form] { start_repair(jobs_, form.complete_options()); });
    add_separator(this);
    next_ = add_action(this, {"next-problem", "&Next Problem", {Qt::Key_F8}}, [this] { step(1); });
    previous_ =
        add_action(this, {"previous-problem", "&Previous Problem", {{"Shift+F8"}}}, [this] { step(-1); });
    join_ = add_action(
        this, {"join", "&Join Fragment", {{"Ctrl+J"}}, "Offer the likeliest link out of this fragment"},
        [this, &form] { start_joining(jobs_, document_.violations()[row_], form.complete_options()); });
    join_->setIconText("Join");
    mend_ = add_action(
        this, {"fix", "Apply &Fix", {Qt::Key_F9}, "Make the change that is offered for this problem"},
        [this] { apply_fix(); });
    drop_ = add_action(this, {"drop", "&Delete Fragment", {{"Shift+F9"}}, "Delete this fragment"},
                       [this] { apply_fix(); });
    drop_->setIconText("Delete");
}

void ProblemsPanel::lay_out() {
    QPushButton* repair = button_for(repair_);
    make_bold(repair);
    repair->setMinimumHeight(repair->minimumHeight() + 4);
    repair->setIconSize({18, 18});
    auto* top = new QHBoxLayout;
    top->addWidget(count_, 1);
    top->addWidget(repair);
    auto* bottom = new QHBoxLayout(footer_);
    bottom->setContentsMargins({});
    bottom->setSpacing(4);
    bottom->addWidget(proposal_, 1);
    for (QAction* action : {join_, mend_, drop_}) {
        bottom->addWidget(compact_button_for(action));
    }
    proposal_->setFixedHeight(2 * fontMetrics().height());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 0, 9, 4);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(list_, 1);
    layout->addWidget(footer_);
}

void ProblemsPanel::step(int rows) {
    const int count = static_cast<int>(document_.violations().size());
    parentWidget()->show();
    list_->go_to(row_ == none ? (rows > 0 ? 0 : count - 1) : (row_ + rows + count) % count);
}

void ProblemsPanel::choose(int row) {
    if (std::exchange(row_, row) != row) {
        look_for_fix(document_.violations()[row]);
    }
    show_chosen();
}

void ProblemsPanel::show_chosen() {
    const Violation& violation = document_.violations()[row_];
    // Any edge of a cycle closes it. The one to look at is the one that would go.
    const std::vector<int>& edges =
        violation.rule == Rule::cycle && !fix_.empty() ? fix_.deleted_edges : violation.edges;
    {
        const QScopedValueRollback mine(choosing_, true);
        // With its node selected too, Delete would take along edges that have no part in the problem.
        document_.select(edges.empty() ? Selection{.nodes = {violation.node}} : Selection{.edges = edges});
    }
    emit chosen();
}

void ProblemsPanel::let_go() {
    fixer_.cancel();
    row_ = none;
    fix_ = {};
    list_->selectionModel()->clear();
    refresh();
}

void ProblemsPanel::look_for_fix(const Violation& violation) {
    const auto say = [this](const QString& text) {
        proposal_->setText(text);
        proposal_->setToolTip(plain_tooltip(text));
        refresh();
    };
    fix_ = {};
    say("Looking for a fix…");
    const auto job = [this, say, violation, graph = document_.content().graph,
                      setup = document_.content().setup](const std::stop_token&) {
        const auto denoiser = setup.model.empty() ? nullptr : jobs_.denoisers().get(setup.model, setup.rules);
        const Fix fix = fix_for(denoiser.get(), setup.rules, *graph, violation);
        const QString text = fix.empty() ? "No fix was found."
                             : survives_deletion(violation.rule) || !fix.relabelled.empty()
                                 ? qstr(describe(*graph, fix))
                                 : "Join offers its likeliest link. Delete removes it all.";
        return [this, say, fix, text, rule = violation.rule] {
            fix_ = fix;
            say(text);
            if (rule == Rule::cycle) {
                show_chosen();
            }
        };
    };
    fixer_.start("Fixing", job, [say](const QString& message) { say("No fix: " + message); });
}

void ProblemsPanel::apply_fix() {
    Graph graph = document_.graph();
    const QString text = qstr(describe(graph, fix_));
    ramify::apply(fix_, graph);
    document_.edit(text, std::move(graph));
}

void ProblemsPanel::refresh() {
    const std::vector<Violation>& violations = document_.violations();
    const bool ready = jobs_.can_sample();
    count_->setText(violations.empty() ? "The graph obeys the rules"
                                       : counted(std::ssize(violations), "problem"));
    repair_->setEnabled(ready && !document_.graph().nodes.empty());
    next_->setEnabled(!violations.empty());
    previous_->setEnabled(!violations.empty());
    mend_->setIconText(fix_.empty() ? "Fix" : fix_.relabelled.empty() ? "Delete" : "Relabel");
    // A job that an edit cancels is heard of before the edit is, when the row may be gone.
    const bool fragment =
        row_ != none && row_ < std::ssize(violations) && !survives_deletion(violations[row_].rule);
    join_->setEnabled(ready && fragment);
    // A fragment may be a whole lobe, so going from fix to fix with one key must not delete it.
    const bool drops = fragment && fix_.relabelled.empty();
    mend_->setEnabled(!fix_.empty() && !drops);
    drop_->setEnabled(!fix_.empty() && drops);
    findChild<QWidget*>("join-button")->setVisible(fragment);
    findChild<QWidget*>("fix-button")->setVisible(!drops);
    findChild<QWidget*>("drop-button")->setVisible(drops);
    footer_->setVisible(row_ != none);
}

} // namespace ramify
