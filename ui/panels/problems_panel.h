#pragma once

#include "core/sampling/repair.h"
#include "ui/jobs/worker.h"

#include <QWidget>

class QLabel;

namespace ramify {

class Document;
class GenerateForm;
class Jobs;
class ProblemsList;

/// Lists the document's violations as they come and go. Choosing one selects what it involves and offers its
/// fix; Repair mends them all. actions() is the Problems menu.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Document& document, Jobs& jobs, const GenerateForm& form);

signals:
    /// A problem was chosen, and is now the document's selection.
    void chosen();

private:
    void add_actions(const GenerateForm& form);
    void lay_out();
    void step(int rows);
    void choose(int row);
    void show_chosen();
    void let_go();
    void look_for_fix(const Violation& violation);
    void apply_fix();
    void refresh();

    Document& document_;
    Jobs& jobs_;
    ProblemsList* list_;
    QLabel* count_;
    QLabel* proposal_;
    QWidget* footer_;
    QAction* repair_ = nullptr;
    QAction* next_ = nullptr;
    QAction* previous_ = nullptr;
    QAction* mend_ = nullptr;
    QAction* drop_ = nullptr;
    QAction* join_ = nullptr;
    int row_ = none; ///< The chosen problem.
    Fix fix_;        ///< For it; empty until it has been found.
    bool choosing_ = false;
    Worker fixer_;
};

} // namespace ramify
