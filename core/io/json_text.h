#pragma once

#include <nlohmann/json.hpp>

namespace ramify {

/// Parses JSON, which may hold comments. Throws Error with the file, the line and the cause, which calls the
/// content `what`.
nlohmann::json parse_json(std::string_view text, const std::string& file_name, const std::string& what);

/// Throws Error, which starts with `where`, for JSON nested so deeply that working on it would overflow the
/// stack.
void require_shallow_json(std::string_view text, const std::string& where);

/// The library's message without its code.
std::string cause_of(const nlohmann::json::exception& error);

} // namespace ramify
