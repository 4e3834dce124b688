#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ramify {

/// Builds a table with commas between fields and points in numbers, whatever the locale.
class CsvWriter {
public:
    /// Quotes the text where it needs that. Text that a spreadsheet would run as a formula gets an apostrophe
    /// in front, which csv_text() takes off again.
    CsvWriter& text(std::string_view value);

    /// Every digit, or an empty field.
    CsvWriter& number(std::optional<double> value);

    void end_row();

    const std::string& str() const { return table_; }

private:
    void start_field();

    std::string table_;
    bool in_row_ = false;
};

/// The text that CsvWriter::text() was given, from the field without its quotes.
std::string_view csv_text(std::string_view field);

} // namespace ramify
