#pragma once

#include <nlohmann/json.hpp>

#include <iostream>

namespace ramify::cli {

using Json = nlohmann::ordered_json;

inline std::string to_text(const Json& value, int indent = -1) {
    // A file's name need not be UTF-8.
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

/// Prints an object as JSON, or for people as one "name: value" to a line.
inline void print(std::ostream& out, const Json& object, bool as_json, const std::string& indent = "") {
    if (as_json) {
        out << to_text(object, 2) << '\n';
        return;
    }
    for (const auto& [name, value] : object.items()) {
        if (value.is_object() && !value.empty()) {
            out << indent << name << ":\n";
            print(out, value, false, indent + "  ");
        } else if (!value.empty()) {
            out << indent << name << ": " << (value.is_string() ? value.get<std::string>() : to_text(value))
                << '\n';
        }
    }
}

} // namespace ramify::cli
