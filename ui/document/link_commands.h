#pragma once

#include "ui/document/document.h"

// Decisions on the links that completion offers. Indices are into Content::offered. Each is one undo step, or
// nothing when it changes nothing.
namespace ramify {

/// The offered links of this confidence or more.
std::vector<int> links_from(const Document& document, int least_percent);

struct Acceptance {
    int accepted = 0;
    QStringList refusals; ///< For each link that stays on offer, the rule that it would break.
};

/// Adds the links to the graph, except those that would break Omega, the cycle rule or the degree rule, as
/// they may after edits or beside other links.
Acceptance accept_links(Document& document, const std::vector<int>& indices);

void reject_links(Document& document, const std::vector<int>& indices);

/// Takes the offers away without holding anything against them.
void dismiss_links(Document& document);
void forget_rejections(Document& document);

} // namespace ramify
