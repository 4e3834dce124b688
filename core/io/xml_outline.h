#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ramify {

/// An element's name without its prefix, such as the "ns0:" that Python's ElementTree gives each one.
inline std::string_view local_name(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

/// What one quick pass over the tags of a GraphML file finds. A parsed XML tree takes four times the file's
/// size, so the limits are checked on this, and the graph's content is parsed a batch at a time.
struct XmlOutline {
    /// Offsets that cut the content of the first <graph> into runs of whole elements. Empty if there is none,
    /// or if the text is not in a one-byte encoding.
    std::vector<std::size_t> cuts;
    std::size_t nodes = 0;
    std::size_t edges = 0;

    /// Throws Error for elements nested too deeply. Other damage is left for the XML parser to name.
    XmlOutline(std::string_view text, const std::string& file_name);
};

} // namespace ramify
