#include "ui/panels/rules_panel.h"

#include "core/io/rule_file.h"
#include "core/rules/labels.h"
#include "ui/dialogs/file_questions.h"
#include "ui/document/rule_commands.h"
#include "ui/jobs/deferred.h"
#include "ui/panels/labels_page.h"
#include "ui/panels/omega_model.h"
#include "ui/panels/omega_table.h"
#include "ui/panels/structure_page.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QStackedLayout>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace ramify {
namespace {

QWidget* make_omega_page(OmegaModel* model) {
    auto* page = new QWidget;
    QLabel* explanation = plain_label("rules-explanation", QPalette::PlaceholderText);
    explanation->setText("Click to allow or forbid (×). Numbers count meetings.");
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(new OmegaTable(model), 1);
    layout->addWidget(explanation);
    return page;
}

} // namespace

RulesPanel::RulesPanel(Document& document) : document_(document) {
    auto* omega = new OmegaModel(document, this);
    auto* labels = new LabelsPage(document);
    auto* tabs = new QTabBar;
    tabs->setObjectName("rules-tabs");
    tabs->setFocusPolicy(Qt::TabFocus);
    auto* pages = new QStackedLayout;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 0, 9, 4);
    layout->setSpacing(2);
    layout->addLayout(make_top_row());
    layout->addWidget(tabs);
    layout->addLayout(pages, 1);
    pages->addWidget(make_omega_page(omega));
    pages->addWidget(labels);
    pages->addWidget(make_structure_page(document));
    for (const char* title : {"Omega", "Labels", "Structure"}) {
        tabs->addTab(title);
    }
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedLayout::setCurrentIndex);
    connect(labels, &LabelsPage::wanted, this, [this, tabs, pages, labels] {
        parentWidget()->show();
        tabs->setCurrentIndex(pages->indexOf(labels));
    });
    add_separator(this);
    addActions(labels->actions());

    counting_ = std::make_unique<Deferred>(document, &Change::content,
                                           [omega, labels](const Graph& graph, const RuleSet& rules) {
                                               return [omega, labels, use = label_use(graph, rules)] {
                                                   omega->set_meetings(use.meetings);
                                                   labels->set_edge_counts(use.edges);
                                               };
                                           });
}

RulesPanel::~RulesPanel() = default;

QLayout* RulesPanel::make_top_row() {
    add_action(this, {"load-rules", "&Load Rules…", {{"Ctrl+Alt+O"}}}, [this] {
        load();
    })->setIconText("Load…");
    add_action(this, {"save-rules", "&Save Rules…", {{"Ctrl+Alt+S"}}}, [this] {
        ask_and_save_rules(this, document_, document_.rules());
    })->setIconText("Save…");
    QAction* reset = add_action(
        this, {"reset-rules", "&Reset Rules", {{"Ctrl+Alt+R"}}, "Go back to the rules as they came"},
        [this] { use("Reset rules", document_.content().setup.default_rules); });
    reset->setIconText("Reset");

    QLabel* name = plain_label("rules-name");
    name->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(name, 1);
    for (QAction* action : actions()) {
        row->addWidget(compact_button_for(action));
    }
    const auto refresh = [this, name, reset] {
        name->setText(qstr(document_.rules().name) + (document_.rules_edited() ? " (edited)" : ""));
        reset->setEnabled(document_.rules_edited());
    };
    connect(&document_, &Document::changed, this, refresh);
    refresh();
    return row;
}

void RulesPanel::use(const QString& text, const RuleSet& rules) {
    Setup setup = document_.content().setup;
    setup.rules = rules;
    replace_setup(document_, text, std::move(setup));
}

void RulesPanel::load() {
    if (const QString file = ask_file_to_open(this, "Load Rules", rule_files); !file.isEmpty()) {
        attempt(this, "The rules were not loaded.", [&] {
            const RuleSet rules = load_rules(file.toStdString());
            document_.remember_stored(rules);
            use("Load rules", rules);
        });
    }
}

} // namespace ramify
