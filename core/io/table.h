#pragma once

#include "core/io/csv_reader.h"

#include <functional>
#include <optional>

namespace ramify {

/// A CSV table as a spreadsheet or a script saves it: with any of the usual separators, lines above the
/// header, empty rows and decimal commas. Whatever is wrong with it throws Error with the file and the line.
class Table {
public:
    struct Heading {
        std::string name;
        std::string unit;          ///< From a heading such as "x (mm)".
        std::string type = "long"; ///< The narrowest GraphML type that fits its values.
    };

    /// What a caller knows of the table that it expects.
    struct Layout {
        std::function<bool(const std::vector<Heading>&)> is_header;
        std::function<bool(const std::string& name)> is_measure; ///< Whether the column must hold numbers.
        std::string needs;                                       ///< The columns, for a message.
        std::size_t most_rows;
    };

    using Row = std::vector<std::string>;

    Table(std::string_view bytes, std::string file_name, const Layout& layout);

    const std::vector<Heading>& headings() const { return headings_; }
    std::size_t row_count() const { return row_count_; }

    /// Each row has a field for each heading, and decimal points in its numbers.
    void for_each_row(const std::function<void(const Row&, std::size_t line)>& use) const;

private:
    [[noreturn]] void fail(std::size_t line, const std::string& cause) const;
    void find_header(std::string_view text, const Layout& layout);
    bool uses_decimal_commas() const;

    std::string file_name_;
    std::optional<CsvReader> header_; ///< Standing on the header.
    std::vector<Heading> headings_;
    std::vector<bool> is_measure_;
    std::size_t row_count_ = 0;
    std::vector<bool> has_decimal_commas_;
};

} // namespace ramify
