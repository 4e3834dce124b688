#include "core/io/csv.h"

#include "core/io/text.h"

#include <utility>

namespace ramify {
namespace {

/// Apostrophes in front are passed over, so that text which starts with one of its own reads back too.
bool is_formula(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' ");
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos &&
           !to_number(text.substr(first));
}

} // namespace

CsvWriter& CsvWriter::text(std::string_view value) {
    start_field();
    const bool quoted =
        value.find_first_of(",;\t\"\r\n#") != std::string_view::npos || trimmed(value) != value;
    table_ += quoted ? "\"" : "";
    table_ += is_formula(value) ? "'" : "";
    for (const char c : value) {
        table_.append(c == '"' ? 2 : 1, c);
    }
    table_ += quoted ? "\"" : "";
    return *this;
}

CsvWriter& CsvWriter::number(std::optional<double> value) {
    start_field();
    if (value) {
        append_number(table_, *value);
    }
    return *this;
}

void CsvWriter::end_row() {
    table_ += '\n';
    in_row_ = false;
}

void CsvWriter::start_field() {
    if (std::exchange(in_row_, true)) {
        table_ += ',';
    }
}

std::string_view csv_text(std::string_view field) {
    return field.starts_with('\'') && is_formula(field) ? field.substr(1) : field;
}

} // namespace ramify
