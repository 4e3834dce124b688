#include "core/io/text.h"

#include "core/graph/error.h"
#include "core/io/limits.h"

#include <boost/locale/utf.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace ramify {
namespace {

bool is_whole(double value) {
    return std::abs(value) < 1e15 && value == std::floor(value);
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string shown(text.substr(0, std::min(longest, find_bad_utf8(text.substr(0, longest)))));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' '; }, ' ');
    return "'" + shown + (shown.size() < text.size() ? "…'" : "'");
}

std::size_t find_bad_utf8(std::string_view text) {
    namespace utf = boost::locale::utf;
    for (const char* next = text.begin(); next != text.end();) {
        const char* const first = next;
        if (*first == 0 || !utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, text.end()))) {
            return first - text.begin();
        }
    }
    return std::string_view::npos;
}

std::size_t line_at(std::string_view text, std::size_t offset) {
    return std::ranges::count(text.substr(0, offset), '\n') + 1;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line(text.begin(),
                                std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

std::string_view utf8_text(std::string_view bytes, const std::string& file_name) {
    if (const std::size_t bad = find_bad_utf8(bytes); bad != std::string_view::npos) {
        throw Error(file_name + ":" + std::to_string(line_at(bytes, bad)) +
                    ": the text is not UTF-8; save the file as UTF-8");
    }
    return bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::optional<double> to_number(std::string_view text) {
    text.remove_prefix(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc{} && end == text.end() ? std::optional(value) : std::nullopt;
}

std::optional<long> to_whole_number(std::string_view text) {
    const std::optional<double> value = to_number(text);
    return value && is_whole(*value) ? std::optional(std::lround(*value)) : std::nullopt;
}

bool is_missing(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    return word.empty() || word == "nan" || word == "-nan" || word == "na" || word == "n/a" ||
           word == "#n/a" || word == "null" || word == "none";
}

bool is_number_type(std::string_view type) {
    return type == "int" || type == "long" || type == "float" || type == "double";
}

std::string space_named(std::string_view text) {
    const std::string lower = lower_case(text);
    return lower == "lps" ? "LPS" : lower == "ras" ? "RAS" : std::string(text);
}

std::optional<double> read_measure(std::string_view text, std::string_view name) {
    text = trimmed(text);
    const std::optional<double> value = to_number(text);
    if (value ? std::isnan(*value) : is_missing(text)) {
        return std::nullopt;
    }
    if (!value || std::isinf(*value)) {
        throw Error(std::string(name) + " is " + quote(text) + ", which is not a finite number" +
                    (text.find(',') == std::string_view::npos ? "" : "; write decimals with a point"));
    }
    if (std::abs(*value) > limits::measure) {
        throw Error(std::string(name) + " is " + quote(text) + ", which is over the limit of " +
                    number_text(limits::measure));
    }
    return value;
}

void append_number(std::string& text, double value) {
    std::array<char, 32> digits{};
    char* const end = value != 0 && is_whole(value)
                          ? std::to_chars(digits.begin(), digits.end(), static_cast<long>(value)).ptr
                          : std::to_chars(digits.begin(), digits.end(), value).ptr;
    text.append(digits.data(), end);
}

std::string number_text(double value) {
    std::string text;
    append_number(text, value);
    return text;
}

void append_xml(std::string& xml, std::string_view text) {
    if (find_bad_utf8(text) != std::string_view::npos) {
        throw Error(quote(text) + " is not UTF-8 text");
    }
    for (const char c : text) {
        if (c == '&' || c == '<' || c == '>' || c == '"' || c == '\t' || c == '\n' || c == '\r') {
            xml.append("&#").append(std::to_string(c)).append(";");
        } else if (static_cast<unsigned char>(c) < ' ') {
            throw Error(quote(text) + " holds a control character, which XML cannot store");
        } else {
            xml += c;
        }
    }
}

std::string short_list(const std::vector<std::string>& items) {
    constexpr std::size_t most = 12;
    std::string list;
    for (std::size_t i = 0; i < std::min(most, items.size()); ++i) {
        list += (i == 0 ? "" : ", ") + items[i];
    }
    return items.size() > most ? list + " and " + std::to_string(items.size() - most) + " more" : list;
}

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

} // namespace ramify
