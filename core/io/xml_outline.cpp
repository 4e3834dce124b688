#include "core/io/xml_outline.h"

#include "core/io/limits.h"
#include "core/io/text.h"

namespace ramify {
namespace {

constexpr std::size_t batch_bytes = 1 << 16;
constexpr std::size_t npos = std::string_view::npos;

/// The length of the tag, comment or declaration that `rest` starts with; npos if it has no end.
std::size_t markup_length(std::string_view rest) {
    using namespace std::string_view_literals;
    if (rest.size() > 1 && (rest[1] == '!' || rest[1] == '?')) {
        for (const auto& [open, close] :
             {std::pair{"<!--"sv, "-->"sv}, {"<![CDATA["sv, "]]>"sv}, {"<?"sv, "?>"sv}}) {
            if (rest.starts_with(open)) {
                const std::size_t end = rest.find(close, open.size());
                return end == npos ? npos : end + close.size();
            }
        }
    }
    char open_quote = 0;
    for (std::size_t i = 1; i < rest.size(); ++i) {
        const char c = rest[i];
        if (open_quote != 0) {
            open_quote = c == open_quote ? '\0' : open_quote;
        } else if (c == '"' || c == '\'') {
            open_quote = c;
        } else if (c == '>') {
            return i + 1;
        }
    }
    return npos;
}

bool is_named(std::string_view tag, std::string_view name) {
    return local_name(tag.substr(1, tag.find_first_of(" \t\r\n/>") - 1)) == name;
}

} // namespace

XmlOutline::XmlOutline(std::string_view text, const std::string& file_name) {
    if (text.substr(0, 4).find('\0') != npos) {
        return;
    }
    long depth = 0;
    bool in_graph = false;
    for (std::size_t at = text.find('<'); at != npos; at = text.find('<', at)) {
        const std::size_t length = markup_length(text.substr(at));
        if (length == npos) {
            break;
        }
        const std::string_view tag = text.substr(at, length);
        const bool closes = tag[1] == '/';
        if (in_graph && depth == 2) {
            if (closes || at - cuts.back() > batch_bytes) {
                cuts.push_back(at);
            }
            in_graph = !closes;
            nodes += is_named(tag, "node") ? 1 : 0;
            edges += is_named(tag, "edge") ? 1 : 0;
        }
        at += length;
        if (closes) {
            --depth;
        } else if (tag[1] != '!' && tag[1] != '?' && !tag.ends_with("/>")) {
            if (++depth > limits::nesting) {
                limits::require(depth, limits::nesting, "levels of XML elements",
                                file_name + ":" + std::to_string(line_at(text, at)));
            }
            if (depth == 2 && cuts.empty() && is_named(tag, "graph")) {
                cuts.push_back(at);
                in_graph = true;
            }
        }
    }
}

} // namespace ramify
