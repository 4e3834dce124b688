#include "ui/panels/rules_panel.h"

#include "core/io/rule_file.h"
#include "ui/document/document.h"
#include "ui/panels/omega_table.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace ramify {
namespace {

constexpr auto rule_files = "Rule sets (*.json)";

QString other_rules(const RuleSet& rules) {
    const Structure& structure = rules.structure;
    QStringList parts;
    if (structure.acyclic) {
        parts << "no cycles";
    }
    if (structure.max_degree) {
        parts << "at most " + counted(*structure.max_degree, "edge") + " at a node";
    }
    if (structure.connected) {
        parts << "all connected";
    }
    if (structure.one_piece_per_label) {
        parts << "one piece per label";
    }
    if (std::ranges::any_of(rules.labels, &Label::source)) {
        parts << "fed by a source";
    }
    return parts.empty() ? "" : "\nAlso: " + parts.join(", ") + ".";
}

} // namespace

RulesPanel::RulesPanel(Document& document) : document_(document) {
    QAction* load_action =
        add_action(this, {"load-rules", "&Load Rules…", {{"Ctrl+Alt+O"}}}, [this] { load(); });
    QAction* save_action =
        add_action(this, {"save-rules", "&Save Rules…", {{"Ctrl+Alt+S"}}}, [this] { save(); });
    QAction* reset = add_action(
        this, {"reset-rules", "&Reset Rules", {{"Ctrl+Alt+R"}}, "Go back to the rules as they came"},
        [this] { document_.edit("Reset rules", document_.content().setup.default_rules); });
    load_action->setIconText("Load…");
    save_action->setIconText("Save…");
    reset->setIconText("Reset");

    QLabel* name = plain_label("rules-name");
    name->setWordWrap(false);
    QLabel* explanation = plain_label("rules-explanation", QPalette::PlaceholderText);
    auto* top = new QHBoxLayout;
    top->addWidget(name, 1);
    for (QAction* action : actions()) {
        top->addWidget(compact_button_for(action));
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 4, 9, 4);
    layout->addLayout(top);
    layout->addWidget(new OmegaTable(document), 1);
    layout->addWidget(explanation);

    const auto refresh = [this, name, explanation, reset] {
        name->setText(qstr(document_.rules().name) + (document_.rules_edited() ? " (edited)" : ""));
        explanation->setText("Omega: × means “may not meet”. Click to change." +
                             other_rules(document_.rules()));
        reset->setEnabled(document_.rules_edited());
    };
    connect(&document, &Document::changed, this, refresh);
    refresh();
}

bool RulesPanel::save() {
    const QString file = ask_file_to_save(this, "Save Rules", rule_files, "rules.json");
    return !file.isEmpty() &&
           attempt(this, "The rules were not saved.", [&] { document_.save_rules_to(file.toStdString()); });
}

void RulesPanel::load() {
    if (const QString file = ask_file_to_open(this, "Load Rules", rule_files); !file.isEmpty()) {
        attempt(this, "The rules were not loaded.", [&] {
            const RuleSet rules = load_rules(file.toStdString());
            document_.remember_stored(rules);
            document_.edit("Load rules", rules);
        });
    }
}

} // namespace ramify
