#include "ui/panels/structure_page.h"

#include "ui/document/rule_commands.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

#include <limits>

namespace ramify {
namespace {

/// Calls `refresh` now and whenever the rules change.
void follow(Document& document, QWidget* widget, const std::function<void()>& refresh) {
    QObject::connect(&document, &Document::changed, widget, [widget, refresh](Change change) {
        if (change.setup) {
            const QSignalBlocker quiet(widget);
            refresh();
        }
    });
    refresh();
}

QCheckBox* make_switch(Document& document, const QString& name, const QString& text, bool Structure::* rule) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    follow(document, box, [&document, box, rule] { box->setChecked(document.rules().structure.*rule); });
    QObject::connect(box, &QCheckBox::clicked, [&document, text, rule](bool on) {
        change_rules(document, (on ? "Require “" : "Drop “") + text + "”",
                     [&](RuleSet& rules) { rules.structure.*rule = on; });
    });
    return box;
}

QSpinBox* make_degree_limit(Document& document) {
    auto* limit = new QSpinBox;
    limit->setObjectName("max-degree");
    limit->setRange(0, std::numeric_limits<int>::max());
    limit->setSpecialValueText("No limit");
    limit->setKeyboardTracking(false); // Typing 12 is one change, not two.
    follow(document, limit,
           [&document, limit] { limit->setValue(document.rules().structure.max_degree.value_or(0)); });
    QObject::connect(limit, &QSpinBox::valueChanged, [&document](int most) {
        change_rules(document, "Change the most edges at a node", [&](RuleSet& rules) {
            rules.structure.max_degree = most > 0 ? std::optional(most) : std::nullopt;
        });
    });
    return limit;
}

QLabel* make_sources(Document& document) {
    QLabel* sources = plain_label("sources", QPalette::PlaceholderText);
    follow(document, sources, [&document, sources] {
        QStringList names;
        for (const Label& label : document.rules().labels) {
            if (label.source) {
                names << qstr(label.name);
            }
        }
        sources->setText((names.empty() ? "No piece needs a source."
                                        : "Every piece must hold a source: " + names.join(", ") + ".") +
                         " Tick the sources under Labels.");
    });
    return sources;
}

} // namespace

QWidget* make_structure_page(Document& document) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(2, 10, 0, 0);
    form->addRow(make_switch(document, "acyclic", "No cycles", &Structure::acyclic));
    form->addRow(make_switch(document, "connected", "All in one piece", &Structure::connected));
    form->addRow(
        make_switch(document, "one-piece", "Each label in one piece", &Structure::one_piece_per_label));
    form->addRow("Most edges at a node", make_degree_limit(document));
    form->addRow(make_sources(document));
    return page;
}

} // namespace ramify
