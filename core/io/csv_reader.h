#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ramify {

/// Splits text into rows of fields. Lines may end in any way, and a field in quotes may hold anything.
class CsvReader {
public:
    CsvReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// Moves to the next row that has anything in it. Returns false at the end.
    bool next();

    /// Without quotes, and without the blanks around them.
    const std::vector<std::string>& fields() const { return fields_; }

    std::size_t line() const { return line_; } ///< Where the row starts.
    char separator() const { return separator_; }
    bool has_open_quote() const { return open_quote_; }
    bool has_line_end() const { return line_end_; }

private:
    void read_row();
    std::string read_field();

    std::string_view rest_;
    char separator_;
    std::vector<std::string> fields_;
    std::size_t line_ = 0;
    std::size_t next_line_ = 1;
    bool open_quote_ = false;
    bool line_end_ = true;
};

} // namespace ramify
