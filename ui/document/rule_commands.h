#pragma once

#include "ui/document/document.h"

#include <functional>

// Changes to a document's rules. Each is one undo step, with what it does to the graph and the offered links.
namespace ramify {

/// Does nothing if `change` leaves the rules as they were, or throws.
void change_rules(Document& document, const QString& text, const std::function<void(RuleSet&)>& change);

/// Allows two labels to meet if Omega forbids it, and the other way round.
void toggle_omega(Document& document, int a, int b);

/// The label's edges take the new name. Throws Error if it is empty or taken.
void rename_label(Document& document, int label, const std::string& name);

/// The label's edges stay, without a label.
void remove_label(Document& document, int label);

/// Edges whose label was renamed go back to its earlier name, if that is the one that the new rules know.
void replace_setup(Document& document, const QString& text, Setup setup);

} // namespace ramify
