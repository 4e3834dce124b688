#pragma once

#include "core/io/files.h"
#include "core/rules/rule_set.h"

namespace ramify {

inline constexpr Presets rule_presets{"rules", ".json", "rule set"};

/// Reads a preset or a JSON file. Throws Error with the file and the cause.
RuleSet load_rules(const std::string& name_or_path);

void save_rules(const Path& path, const RuleSet& rules);

RuleSet parse_rules(std::string_view json, const std::string& file_name);
std::string to_json_text(const RuleSet& rules);

} // namespace ramify
