#include "ui/document/rule_commands.h"

#include "core/rules/labels.h"
#include "ui/text.h"

#include <algorithm>
#include <map>

namespace ramify {
namespace {

/// `names` holds new names by the labels' places in the document's present rules.
void edit_with_names(Document& document, const QString& text, Setup setup,
                     const std::map<int, std::string>& names) {
    if (setup == document.content().setup) {
        return;
    }
    Content content = document.content();
    content.setup = std::move(setup);
    const std::vector<int> labels = document.rules().labels_of(document.graph());
    if (std::ranges::any_of(labels, [&](int label) { return names.contains(label); })) {
        Graph graph = document.graph();
        for (int edge = 0; edge < graph.edge_count(); ++edge) {
            if (names.contains(labels[edge])) {
                graph.edges[edge].label = names.at(labels[edge]);
            }
        }
        content.graph = std::make_shared<const Graph>(std::move(graph));
    }
    for (Link& link : content.offered) {
        if (const auto name = names.find(document.rules().find(link.label)); name != names.end()) {
            link.label = name->second;
        }
    }
    document.edit(text, std::move(content));
}

} // namespace

void change_rules(Document& document, const QString& text, const std::function<void(RuleSet&)>& change) {
    RuleSet rules = document.rules();
    change(rules);
    document.edit(text, std::move(rules));
}

void toggle_omega(Document& document, int a, int b) {
    RuleSet rules = document.rules();
    const bool forbid = !rules.omega.forbids(a, b);
    rules.omega.set(a, b, forbid);
    const QString pair = qstr(rules.labels[a].name + " with " + rules.labels[b].name);
    document.edit((forbid ? "Forbid " : "Allow ") + pair, std::move(rules));
}

void rename_label(Document& document, int label, const std::string& name) {
    Setup setup = document.content().setup;
    const QString text = qstr("Rename " + setup.rules.labels[label].name + " to " + name);
    rename_label(setup.rules, label, name, setup.default_rules);
    edit_with_names(document, text, std::move(setup), {{label, name}});
}

void remove_label(Document& document, int label) {
    Setup setup = document.content().setup;
    const QString text = qstr("Remove the label " + setup.rules.labels[label].name);
    remove_label(setup.rules, label);
    edit_with_names(document, text, std::move(setup), {{label, ""}});
}

void replace_setup(Document& document, const QString& text, Setup setup) {
    std::map<int, std::string> names;
    for (int index = 0; index < document.rules().label_count(); ++index) {
        const Label& label = document.rules().labels[index];
        for (const std::string& alias : label.aliases) {
            if (const int known = setup.rules.find(alias);
                known != none && setup.rules.find(label.name) == none) {
                names[index] = setup.rules.labels[known].name;
            }
        }
    }
    edit_with_names(document, text, std::move(setup), names);
}

} // namespace ramify
