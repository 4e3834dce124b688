#include "core/io/csv_reader.h"

#include "core/io/csv.h"
#include "core/io/limits.h"
#include "core/io/text.h"

#include <algorithm>

namespace ramify {

bool CsvReader::next() {
    while (!rest_.empty()) {
        read_row();
        if (open_quote_ ||
            !std::ranges::all_of(fields_, [](const std::string& field) { return field.empty(); })) {
            return true;
        }
    }
    return false;
}

void CsvReader::read_row() {
    line_ = next_line_++;
    fields_.assign(1, read_field());
    while (rest_.starts_with(separator_)) {
        rest_.remove_prefix(1);
        // A row this long is refused in any case, so the rest of it need not be held.
        if (std::string field = read_field(); fields_.size() <= limits::attribute_names) {
            fields_.push_back(std::move(field));
        }
    }
    line_end_ = !rest_.empty();
    take_line(rest_);
}

std::string CsvReader::read_field() {
    std::string field;
    rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(' ')));
    while (rest_.starts_with('"')) {
        const std::size_t close = rest_.find('"', 1);
        open_quote_ = close == std::string_view::npos;
        const std::string_view part = rest_.substr(1, open_quote_ ? close : close - 1);
        field += part;
        next_line_ += std::ranges::count(part, '\n');
        rest_.remove_prefix(open_quote_ ? rest_.size() : close + 1);
        field += rest_.starts_with('"') ? "\"" : "";
    }
    const std::size_t end =
        std::ranges::find_if(rest_, [&](char c) { return c == separator_ || c == '\n' || c == '\r'; }) -
        rest_.begin();
    field += trimmed(rest_.substr(0, end));
    rest_.remove_prefix(end);
    return field.erase(0, field.size() - csv_text(field).size());
}

} // namespace ramify
