#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the text formats share. Nothing here depends on the locale.
namespace ramify {

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);

/// Text from a file as a message shows it: in quotes, on one line, and cut short if it is long.
std::string quote(std::string_view text);

/// The offset of the first byte that is not UTF-8 or is zero; npos if there is none.
std::size_t find_bad_utf8(std::string_view text);

/// The line that holds the byte at `offset`, from 1.
std::size_t line_at(std::string_view text, std::size_t offset);

/// Takes the first line off the text and returns it without its end, which may be LF, CR or both.
std::string_view take_line(std::string_view& text);

/// The text without its byte order mark. Throws Error, with the file and the line, unless it is UTF-8.
std::string_view utf8_text(std::string_view bytes, const std::string& file_name);

/// The number that the whole text spells, which may be NaN or infinite.
std::optional<double> to_number(std::string_view text);

/// The whole number that the text spells, also as 3.0.
std::optional<long> to_whole_number(std::string_view text);

/// Whether the text stands for a missing number, which programs write as nothing, NaN or NA.
bool is_missing(std::string_view text);

/// Whether a GraphML type is one of numbers.
bool is_number_type(std::string_view type);

/// "LPS" or "RAS" for these in any letter case; any other text as it is.
std::string space_named(std::string_view text);

/// A coordinate or a radius; empty if it is missing. Throws Error, which calls the value `name`, for anything
/// else that is not a finite number.
std::optional<double> read_measure(std::string_view text, std::string_view name);

/// The fewest digits that read back as the same number. Whole numbers get no exponent.
void append_number(std::string& text, double value);
std::string number_text(double value);

/// Appends the text so that XML reads it as text. Throws Error if XML cannot hold it.
void append_xml(std::string& xml, std::string_view text);

/// The first few items with commas between them, and how many more there are.
std::string short_list(const std::vector<std::string>& items);

/// "1 graph", "2 graphs".
std::string counted(std::size_t count, const std::string& noun);

} // namespace ramify
