#include "core/io/table.h"

#include "core/graph/error.h"
#include "core/io/limits.h"
#include "core/io/text.h"

#include <algorithm>

namespace ramify {
namespace {

constexpr std::size_t most_lines_above = 200;
constexpr std::size_t npos = std::string::npos;

Table::Heading heading_of(std::string_view text, const Table::Row& header, const Table::Layout& layout) {
    const std::size_t open = text.find_last_of("([");
    if (open != npos && (text.ends_with(')') || text.ends_with(']'))) {
        if (const std::string name(trimmed(text.substr(0, open)));
            layout.is_measure(name) && std::ranges::count(header, name) == 0) {
            return {name, std::string(trimmed(text.substr(open + 1, text.size() - open - 2)))};
        }
    }
    return {std::string(text)};
}

std::string with_point(std::string number) {
    std::ranges::replace(number, ',', '.');
    return number;
}

/// Such as 1,234.
bool may_be_thousands(std::string_view number) {
    number.remove_prefix(number.starts_with('-') ? 1 : 0);
    const std::size_t comma = number.find(',');
    return comma >= 1 && comma <= 3 && number.size() == comma + 4 && number[0] != '0';
}

void widen(std::string& type, const std::string& value) {
    if (type == "string" || is_missing(value)) {
        return;
    }
    // A zero in front marks a code, such as 007, which would lose it as a number.
    const bool code = value.size() > 1 && value[0] == '0' && value[1] >= '0' && value[1] <= '9';
    if (code || !to_number(value)) {
        type = "string";
    } else if (value.find_first_not_of("+-0123456789") != npos) {
        type = "double";
    }
}

} // namespace

Table::Table(std::string_view bytes, std::string file_name, const Layout& layout)
    : file_name_(std::move(file_name)) {
    find_header(utf8_text(bytes, file_name_), layout);
    limits::require(headings_.size(), limits::attribute_names, "columns", file_name_);
    for (const Heading& heading : headings_) {
        is_measure_.push_back(layout.is_measure(heading.name));
        if (!heading.name.empty() && std::ranges::count(headings_, heading.name, &Heading::name) > 1) {
            fail(header_->line(), "two columns are called " + quote(heading.name));
        }
    }
    has_decimal_commas_.resize(headings_.size());
    std::vector<std::string> comma_types(headings_.size(), "long");
    for_each_row([&](const Row& row, std::size_t) {
        limits::require(++row_count_, layout.most_rows, "rows", file_name_);
        for (std::size_t c = 0; c < row.size(); ++c) {
            widen(headings_[c].type, row[c]);
            widen(comma_types[c], row[c].find('.') == npos ? with_point(row[c]) : "text");
        }
    });
    const bool commas = uses_decimal_commas();
    for (std::size_t c = 0; c < headings_.size(); ++c) {
        has_decimal_commas_[c] = commas && (is_measure_[c] || comma_types[c] == "double");
        headings_[c].type = has_decimal_commas_[c] ? "double" : headings_[c].type;
    }
}

void Table::fail(std::size_t line, const std::string& cause) const {
    throw Error(file_name_ + ":" + std::to_string(line) + ": " + cause);
}

void Table::find_header(std::string_view text, const Layout& layout) {
    for (const char separator : {',', ';', '\t', '|'}) {
        for (CsvReader row(text, separator); row.next() && row.line() <= most_lines_above;) {
            headings_.clear();
            for (std::string_view field : row.fields()) {
                // numpy writes its header as a comment.
                field = headings_.empty() && field.starts_with('#') ? trimmed(field.substr(1)) : field;
                headings_.push_back(heading_of(field, row.fields(), layout));
            }
            if (!row.has_open_quote() && layout.is_header(headings_)) {
                header_ = row;
                return;
            }
        }
    }
    fail(1, trimmed(text).empty() ? "the file is empty" : "no header names the columns " + layout.needs);
}

bool Table::uses_decimal_commas() const {
    struct Sighting {
        std::size_t line = 0;
        std::string value;
    };
    Sighting comma;
    Sighting point;
    bool surely_decimal = header_->separator() == ';';
    for_each_row([&](const Row& row, std::size_t line) {
        for (std::size_t c = 0; c < row.size(); ++c) {
            const std::size_t mark = is_measure_[c] ? row[c].find_first_of(",.") : npos;
            if (mark == npos || !to_number(with_point(row[c]))) {
                continue;
            }
            if (Sighting& first = row[c][mark] == ',' ? comma : point; first.line == 0) {
                first = {line, headings_[c].name + " is " + quote(row[c])};
            }
            surely_decimal = surely_decimal || (row[c][mark] == ',' && !may_be_thousands(row[c]));
        }
    });
    if (comma.line > 0 && (point.line > 0 || !surely_decimal)) {
        fail(comma.line,
             comma.value +
                 (point.line > 0 ? ", but on line " + std::to_string(point.line) + " " + point.value
                                 : ", which could be thousands or decimals") +
                 "; write decimals with a point, and no thousands separators");
    }
    return comma.line > 0;
}

void Table::for_each_row(const std::function<void(const Row&, std::size_t line)>& use) const {
    Row row;
    for (CsvReader reader = *header_; reader.next();) {
        row = reader.fields();
        while (row.size() > headings_.size() && row.back().empty()) {
            row.pop_back();
        }
        if (reader.has_open_quote()) {
            fail(reader.line(), "a quote is never closed; the file may be cut off");
        }
        // Spreadsheets leave out the empty fields at the end of a row.
        if (row.size() > headings_.size() || (row.size() < headings_.size() && !reader.has_line_end())) {
            fail(reader.line(), "the row has " + counted(row.size(), "field") + " and the header " +
                                    std::to_string(headings_.size()) +
                                    (row.size() < headings_.size() ? "; the file may be cut off" : ""));
        }
        row.resize(headings_.size());
        for (std::size_t c = 0; c < row.size(); ++c) {
            if (has_decimal_commas_[c] && to_number(with_point(row[c]))) {
                row[c] = with_point(row[c]);
            }
        }
        use(row, reader.line());
    }
}

} // namespace ramify
