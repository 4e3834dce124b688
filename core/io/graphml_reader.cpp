#include "core/graph/error.h"
#include "core/io/graphml.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/locale/utf.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>
#include <set>

namespace ramify {
namespace {

using Owner = AttributeKey::Owner;

/// What Ramify makes of an attribute. The coordinates come first, so that they index a position.
enum class Field { x, y, z, label, radius, mean_radius, confidence, unit, space, other };

Field field_named(Owner owner, const std::string& name) {
    static const std::map<std::pair<Owner, std::string>, Field> fields{
        {{Owner::node, "x"}, Field::x},
        {{Owner::node, "y"}, Field::y},
        {{Owner::node, "z"}, Field::z},
        {{Owner::edge, "label"}, Field::label},
        {{Owner::edge, "radius"}, Field::radius},
        {{Owner::edge, "radius_avg"}, Field::mean_radius},
        {{Owner::edge, "link_confidence"}, Field::confidence},
        {{Owner::graph, "unit"}, Field::unit},
        {{Owner::graph, "space"}, Field::space},
    };
    const auto found = fields.find({owner, boost::to_lower_copy(name, std::locale::classic())});
    return found == fields.end() ? Field::other : found->second;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// A <key>, as it applies to one kind of element.
struct Key {
    std::string_view id;
    std::string name;
    Field field = Field::other;
    int kept_as = none; ///< Its index in Graph::keys, if its values are kept as text.
    pugi::xml_node fallback;
};

class Reader {
public:
    Reader(std::string_view text, const std::string& file_name) : text_(text), file_name_(file_name) {}

    LoadedGraph read() && {
        const pugi::xml_node root = parse();
        const pugi::xml_node graph = root.child("graph");
        if (!graph) {
            fail(root, "there is no <graph> element");
        }
        if (const pugi::xml_node second = graph.next_sibling("graph")) {
            fail(second, "the file holds more than one graph; save each in a file of its own");
        }
        if (const pugi::xml_node hyperedge = graph.child("hyperedge")) {
            fail(hyperedge, "hyperedges are not supported");
        }
        read_keys(root);
        read_graph_data(graph);
        for (const pugi::xml_node node : graph.children("node")) {
            read_node(node);
        }
        for (const pugi::xml_node edge : graph.children("edge")) {
            read_edge(edge);
        }
        return {std::move(graph_), {warnings_.begin(), warnings_.end()}};
    }

private:
    [[noreturn]] void fail(std::ptrdiff_t offset, const std::string& cause) const {
        // pugixml counts offsets in UTF-8, so they find the line only in a file that was UTF-8 already.
        const std::string_view before = text_.substr(0, std::max<std::ptrdiff_t>(offset, 0));
        const std::string line = utf8_ ? ":" + std::to_string(std::ranges::count(before, '\n') + 1) : "";
        throw Error(file_name_ + line + ": " + cause);
    }

    [[noreturn]] void fail(pugi::xml_node where, const std::string& cause) const {
        fail(where.offset_debug(), cause);
    }

    pugi::xml_node parse() {
        const pugi::xml_parse_result result = document_.load_buffer(
            text_.data(), text_.size(),
            pugi::parse_default | pugi::parse_embed_pcdata | pugi::parse_ws_pcdata_single);
        utf8_ = result.encoding == pugi::encoding_utf8;
        if (result.status == pugi::status_no_document_element) {
            fail(0, text_.empty() ? "the file is empty" : "this is not GraphML: it holds no XML");
        }
        if (!result) {
            fail(result.offset, std::string("the XML is damaged or cut off (") + result.description() + ")");
        }
        // pugixml passes bad bytes through, and the file that we wrote from them would open nowhere else.
        using Utf8 = boost::locale::utf::utf_traits<char>;
        for (const char* next = text_.begin(); utf8_ && next != text_.end();) {
            if (!boost::locale::utf::is_valid_codepoint(Utf8::decode(next, text_.end()))) {
                fail(next - 1 - text_.begin(), "the text is not UTF-8; save the file as UTF-8");
            }
        }
        const pugi::xml_node root = document_.document_element();
        if (std::string_view(root.name()) != "graphml") {
            fail(root, std::string("this is not GraphML: its outer element is <") + root.name() + ">");
        }
        return root;
    }

    void read_keys(pugi::xml_node root) {
        for (const pugi::xml_node element : root.children("key")) {
            const std::string_view scope = element.attribute("for").as_string("all");
            for (const auto& [owner, owner_name] :
                 {std::pair{Owner::graph, "graph"}, {Owner::node, "node"}, {Owner::edge, "edge"}}) {
                if (scope == owner_name || scope == "all") {
                    keys_of(owner).push_back(declare(owner, element));
                }
            }
        }
    }

    Key declare(Owner owner, pugi::xml_node element) {
        Key key{.id = element.attribute("id").value(), .fallback = element.child("default")};
        key.name = element.attribute("attr.name").as_string(element.attribute("id").value());
        key.field = field_named(owner, key.name);
        // networkx declares a name once for each type that its values have. Another spelling is another
        // attribute, and must not overwrite the first.
        if (std::ranges::any_of(keys_of(owner), [&](const Key& earlier) {
                return earlier.field == key.field && earlier.name != key.name;
            })) {
            key.field = Field::other;
        }
        if (key.field == Field::other || key.field == Field::mean_radius) {
            key.kept_as = static_cast<int>(graph_.keys.size());
            graph_.keys.push_back({owner, key.name, element.attribute("attr.type").as_string("string")});
        }
        return key;
    }

    std::vector<Key>& keys_of(Owner owner) { return keys_.at(static_cast<std::size_t>(owner)); }

    /// Calls `use(key, data)` for each value of the element that Ramify interprets, and returns the others.
    std::vector<Attribute> read_data(Owner owner, pugi::xml_node element, const auto& use) {
        std::vector<Attribute> kept;
        const auto take = [&](const Key& key, pugi::xml_node data) {
            if (data.find_child([](pugi::xml_node child) { return child.type() == pugi::node_element; })) {
                warnings_.insert(file_name_ + ": the drawing instructions in '" + key.name +
                                 "' are not kept");
                return;
            }
            if (key.kept_as != none) {
                kept.push_back({key.kept_as, data.text().get()});
            }
            use(key, data);
        };
        const std::vector<Key>& keys = keys_of(owner);
        given_.clear();
        for (const pugi::xml_node data : element.children("data")) {
            const std::string_view id = data.attribute("key").value();
            const auto key = std::ranges::find(keys, id, &Key::id);
            if (key == keys.end()) {
                fail(data, "no <key> declares '" + std::string(id) + "' for a " + element.name());
            }
            given_.push_back(key->name);
            take(*key, data);
        }
        for (const Key& key : keys) {
            if (key.fallback && std::ranges::count(given_, key.name) == 0) {
                take(key, key.fallback);
            }
        }
        return kept;
    }

    /// Empty for a missing value, which programs write as nothing, NaN or NA.
    std::optional<double> number(const Key& key, pugi::xml_node data) const {
        const std::string_view text = trimmed(data.text().get());
        if (text.empty() || text == "NA") {
            return std::nullopt;
        }
        double value = 0;
        const auto [end, error] = std::from_chars(text.begin() + (text[0] == '+' ? 1 : 0), text.end(), value);
        if (error != std::errc{} || end != text.end() || std::isinf(value)) {
            fail(data, key.name + " is '" + std::string(text) + "', which is not a finite number" +
                           (text.find(',') == std::string_view::npos ? "" : "; write decimals with a point"));
        }
        return std::isnan(value) ? std::nullopt : std::optional(value);
    }

    void read_graph_data(pugi::xml_node element) {
        graph_.attributes = read_data(Owner::graph, element, [&](const Key& key, pugi::xml_node data) {
            const std::string text(trimmed(data.text().get()));
            if (key.field == Field::unit) {
                graph_.unit = text;
            } else if (key.field == Field::space) {
                const std::string upper = boost::to_upper_copy(text, std::locale::classic());
                graph_.space = upper == "LPS" || upper == "RAS" ? upper : text;
            }
        });
    }

    void read_node(pugi::xml_node element) {
        const std::string_view id = element.attribute("id").value();
        if (!element.attribute("id")) {
            fail(element, "a node has no id");
        }
        if (!node_index_.emplace(id, graph_.node_count()).second) {
            fail(element, "two nodes have the id '" + std::string(id) + "'");
        }
        if (const pugi::xml_node nested = element.child("graph")) {
            fail(nested, "graphs inside nodes are not supported; ungroup them first");
        }
        std::array<std::optional<double>, 3> position;
        Node& node = graph_.nodes.emplace_back(Node{std::string(id)});
        node.attributes = read_data(Owner::node, element, [&](const Key& key, pugi::xml_node data) {
            if (key.field <= Field::z) {
                position.at(static_cast<std::size_t>(key.field)) = number(key, data);
            }
        });
        const bool flat = std::ranges::count(keys_of(Owner::node), Field::z, &Key::field) == 0;
        for (int axis = 0; axis < (flat ? 2 : 3); ++axis) {
            if (!position.at(axis)) {
                fail(element, "node '" + node.id + "' has no number for its " + "xyz"[axis] +
                                  " coordinate; nodes need the attributes x, y and z");
            }
            node.position[axis] = *position.at(axis);
        }
    }

    int end_of(pugi::xml_node edge, const char* which) const {
        const std::string_view id = edge.attribute(which).value();
        const auto found = node_index_.find(id);
        if (found == node_index_.end()) {
            fail(edge, std::string("the ") + which + " of an edge is '" + std::string(id) +
                           "', but no node has that id");
        }
        return found->second;
    }

    void read_edge(pugi::xml_node element) {
        Edge& edge = graph_.edges.emplace_back(Edge{.source = end_of(element, "source"),
                                                    .target = end_of(element, "target"),
                                                    .id = element.attribute("id").value()});
        edge.attributes = read_data(Owner::edge, element, [&](const Key& key, pugi::xml_node data) {
            if (key.field == Field::label) {
                edge.label = trimmed(data.text().get());
            } else if (key.field == Field::confidence) {
                edge.confidence = number(key, data);
            } else if (key.field == Field::radius || (key.field == Field::mean_radius && !edge.radius)) {
                edge.radius = number(key, data);
                if (edge.radius.value_or(0) < 0) {
                    fail(data, key.name + " is negative");
                }
            }
        });
    }

    std::string_view text_;
    const std::string& file_name_;
    bool utf8_ = true;
    pugi::xml_document document_;
    std::array<std::vector<Key>, 3> keys_;
    std::vector<std::string_view> given_; ///< The attributes that the element being read has spelled out.
    boost::unordered_flat_map<std::string_view, int> node_index_;
    Graph graph_;
    std::set<std::string> warnings_;
};

} // namespace

LoadedGraph parse_graphml(std::string_view text, const std::string& file_name) {
    return Reader(text, file_name).read();
}

} // namespace ramify
