#pragma once

#include "core/evaluation/evaluate.h"

namespace ramify {

/// One page that needs no other file: the `scores` as text, real against generated histograms, and a contact
/// sheet of each.
std::string html_report(const std::string& title, const std::string& scores, const GenerationReport& report,
                        const RuleSet& rules);

} // namespace ramify
