#include "ui/panels/generate_form.h"

#include "ui/document/document.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include <limits>

namespace ramify {
namespace {

QSpinBox* make_number(const QString& name, int least, int most, const QString& tip) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(least, most);
    field->setToolTip(tip);
    field->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return field;
}

/// One below `least` stands for the model's own choice.
QSpinBox* make_optional(const QString& name, int least, int most, const QString& tip) {
    QSpinBox* field = make_number(name, least - 1, most, tip);
    field->setSpecialValueText("Auto");
    field->setValue(field->minimum());
    return field;
}

std::optional<int> value_of(const QSpinBox* field) {
    return field->value() == field->minimum() ? std::nullopt : std::optional(field->value());
}

QFormLayout* make_form(QWidget* owner) {
    auto* form = new QFormLayout(owner);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

/// Keeps the fields of the folded form in line with the others.
template <class Field>
void add_row(QFormLayout* form, const QString& title, Field* field) {
    auto* label = new QLabel(title);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance("Variant "));
    form->addRow(label, field);
}

} // namespace

GenerateForm::GenerateForm(Document& document)
    : document_(document),
      nodes_(make_optional("nodes", fewest_generated_nodes, most_generated_nodes,
                           "How many nodes to generate; Auto draws a number as in the training data")),
      seed_(make_number("seed", 0, std::numeric_limits<int>::max(),
                        "The same seed, model and rules give the same graph")),
      hold_seed_(new QCheckBox("Hold")), variant_button_(new QPushButton),
      resamples_(make_number("resamples", 0, 20,
                             "How many more labels an edge may draw when its first breaks Omega")),
      point_steps_(make_optional("point-steps", 2, 10'000, "The steps in which the points condense")),
      edge_steps_(make_optional("edge-steps", 1, 10'000, "The steps in which the edges are drawn")) {
    seed_->setValue(1);
    resamples_->setValue(default_resamples);
    hold_seed_->setObjectName("hold-seed");
    hold_seed_->setToolTip("Keep this seed, to see what other rules or settings make of it");
    auto* seed_row = new QHBoxLayout;
    seed_row->setSpacing(8);
    seed_row->addWidget(seed_, 1);
    seed_row->addWidget(hold_seed_);

    QWidget* more = make_more();
    auto* fold = new QToolButton;
    fold->setObjectName("more-button");
    fold->setCheckable(true);
    fold->setAutoRaise(true);
    fold->setFocusPolicy(Qt::TabFocus);
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setText("k and steps");
    const auto unfold = [fold, more](bool open) {
        fold->setIcon(themed_icon(open ? "unfolded" : "folded"));
        more->setVisible(open);
    };
    connect(fold, &QToolButton::toggled, this, unfold);

    auto* menu = new QMenu(this);
    QMenu* with = menu->addMenu("&With");
    QMenu* without = menu->addMenu("With&out");
    connect(with, &QMenu::aboutToShow, this,
            [this, with] { fill_variant_menu(*with, variant_.with, variant_.without); });
    connect(without, &QMenu::aboutToShow, this,
            [this, without] { fill_variant_menu(*without, variant_.without, variant_.with); });
    menu->addAction("&Any", this, [this] {
        variant_ = {};
        refresh_variant();
    });
    variant_button_->setObjectName("variant-button");
    variant_button_->setMenu(menu);
    variant_button_->setFocusPolicy(Qt::TabFocus);
    variant_button_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QFormLayout* form = make_form(this);
    add_row(form, "Nodes", nodes_);
    add_row(form, "Variant", variant_button_);
    add_row(form, "Seed", seed_row);
    form->addRow(fold);
    form->addRow(more);
    unfold(false);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.setup) {
            refresh_variant();
        }
    });
    refresh_variant();
}

GenerateOptions GenerateForm::options() const {
    return {.seed = static_cast<std::uint64_t>(seed_->value()),
            .nodes = value_of(nodes_),
            .resamples = resamples_->value(),
            .variant = variant_,
            .point_steps = value_of(point_steps_),
            .edge_steps = value_of(edge_steps_)};
}

CompleteOptions GenerateForm::complete_options() const {
    return {.seed = options().seed, .resamples = resamples_->value()};
}

void GenerateForm::advance_seed(bool always) {
    if (always || !hold_seed_->isChecked()) {
        seed_->setValue(seed_->value() % seed_->maximum() + 1);
    }
}

QWidget* GenerateForm::make_more() {
    auto* more = new QWidget;
    QFormLayout* form = make_form(more);
    point_steps_->setSuffix(" steps");
    edge_steps_->setSuffix(" steps");
    add_row(form, "k", resamples_);
    add_row(form, "Points", point_steps_);
    add_row(form, "Edges", edge_steps_);
    return more;
}

void GenerateForm::fill_variant_menu(QMenu& menu, std::vector<std::string>& chosen,
                                     std::vector<std::string>& opposite) {
    menu.clear();
    for (const Label& label : document_.rules().labels) {
        QAction* action = menu.addAction(qstr(label.name).replace("&", "&&"), this,
                                         [this, &chosen, &opposite, name = label.name] {
                                             std::erase(opposite, name);
                                             if (std::erase(chosen, name) == 0) {
                                                 chosen.push_back(name);
                                             }
                                             refresh_variant();
                                         });
        action->setCheckable(true);
        action->setChecked(std::ranges::count(chosen, label.name) > 0);
    }
}

void GenerateForm::refresh_variant() {
    const RuleSet& rules = document_.rules();
    QStringList parts;
    for (const auto& [word, names] : {std::pair{"with ", &variant_.with}, {"no ", &variant_.without}}) {
        std::erase_if(*names, [&](const std::string& name) { return rules.find(name) == none; });
        for (std::string& name : *names) {
            name = rules.labels[rules.find(name)].name; // It may have been renamed.
            parts << word + qstr(name);
        }
    }
    const QString summary = parts.size() > 2 ? counted(parts.size(), "condition") : parts.join(", ");
    variant_button_->setText(parts.empty() ? "Any" : QString(summary).replace("&", "&&"));
    variant_button_->setToolTip(
        plain_tooltip(parts.empty() ? "Labels that the graph must have, or must lack" : parts.join(", ")));
}

} // namespace ramify
