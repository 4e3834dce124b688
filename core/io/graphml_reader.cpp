#include "core/graph/error.h"
#include "core/io/graph_builder.h"
#include "core/io/graphml.h"
#include "core/io/text.h"
#include "core/io/xml_outline.h"

#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <forward_list>
#include <set>

namespace ramify {
namespace {

using Owner = AttributeKey::Owner;
using Place = GraphBuilder::Place;

constexpr unsigned parse_options =
    pugi::parse_default | pugi::parse_embed_pcdata | pugi::parse_ws_pcdata_single;

/// A <key>, as it applies to one kind of element.
struct Key {
    std::string_view id;
    std::string_view name;
    int column;
    pugi::xml_node fallback;
};

/// The first of `element` and the siblings after it that has this name.
pugi::xml_node first_named(pugi::xml_node element, std::string_view name) {
    while (element && local_name(element.name()) != name) {
        element = element.next_sibling();
    }
    return element;
}

/// Places are offsets into the file plus one, so that 0 is the file as a whole.
class Reader {
public:
    Reader(std::string_view text, const std::string& file_name)
        : text_(text), file_name_(file_name), outline_(text, file_name) {}

    LoadedGraph read(const std::stop_token& stop) && {
        const pugi::xml_node graph = parse_frame();
        GraphBuilder builder(read_keys(graph.parent()), [this](Place place) { return locate(place); });
        builder.reserve(outline_.nodes, outline_.edges);
        pugi::xml_document batch;
        for (std::size_t b = 1; b < outline_.cuts.size(); ++b) {
            if (stop.stop_requested()) {
                throw Cancelled();
            }
            batch_start_ = outline_.cuts[b - 1];
            require_sound(batch.load_buffer(text_.data() + *batch_start_, outline_.cuts[b] - *batch_start_,
                                            parse_options | pugi::parse_fragment, encoding_));
            read_content(batch, builder);
        }
        batch_start_.reset();
        read_content(graph, builder);
        values_.clear();
        add_defaults(Owner::graph, graph_names_);
        builder.describe_graph(values_);
        return {std::move(builder).finish(), {warnings_.begin(), warnings_.end()}};
    }

private:
    std::string locate(Place place) const {
        // pugixml counts offsets in UTF-8, so they find the line only in a file that was UTF-8 already.
        const bool known = place > 0 && encoding_ == pugi::encoding_utf8;
        return known ? file_name_ + ":" + std::to_string(line_at(text_, place - 1)) : file_name_;
    }

    /// For an offset into the batch that is being read, or else into the frame.
    Place place_of(std::ptrdiff_t offset) const {
        const auto at = static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0));
        const std::vector<std::size_t>& cuts = outline_.cuts;
        return 1 + at +
               batch_start_.value_or(cuts.empty() || at < cuts.front() ? 0 : cuts.back() - cuts.front());
    }

    Place place_of(pugi::xml_node element) const { return place_of(element.offset_debug()); }

    [[noreturn]] void fail(Place place, const std::string& cause) const {
        throw Error(locate(place) + ": " + cause);
    }

    void require_sound(const pugi::xml_parse_result& result) const {
        if (!result) {
            fail(place_of(result.offset),
                 std::string("the XML is damaged or cut off (") + result.description() + ")");
        }
    }

    /// Parses all of the file but the batches, and returns its <graph>.
    pugi::xml_node parse_frame() {
        const std::vector<std::size_t>& cuts = outline_.cuts;
        const std::string frame =
            cuts.empty() ? std::string(text_)
                         : std::string(text_.substr(0, cuts.front())).append(text_.substr(cuts.back()));
        const pugi::xml_parse_result result = frame_.load_buffer(frame.data(), frame.size(), parse_options);
        encoding_ = result.encoding;
        if (result.status == pugi::status_no_document_element) {
            fail(1, text_.empty() ? "the file is empty" : "this is not GraphML: it holds no XML");
        }
        require_sound(result);
        if (encoding_ == pugi::encoding_utf8) {
            // pugixml passes bad bytes through, and the file that we wrote from them would open nowhere else.
            utf8_text(text_, file_name_);
        }
        const pugi::xml_node root = frame_.document_element();
        if (local_name(root.name()) != "graphml") {
            fail(place_of(root), "this is not GraphML: its outer element is " + quote(root.name()));
        }
        const pugi::xml_node graph = first_named(root.first_child(), "graph");
        if (!graph) {
            fail(place_of(root), "there is no <graph> element");
        }
        for (const pugi::xml_node second :
             {first_named(graph.next_sibling(), "graph"), first_named(root.next_sibling(), "graphml")}) {
            if (second) {
                fail(place_of(second), "the file holds more than one graph; save each in a file of its own");
            }
        }
        return graph;
    }

    std::vector<AttributeKey> read_keys(pugi::xml_node root) {
        std::vector<AttributeKey> columns;
        for (pugi::xml_node element = first_named(root.first_child(), "key"); element;
             element = first_named(element.next_sibling(), "key")) {
            const std::string_view scope = element.attribute("for").as_string("all");
            const char* const id = element.attribute("id").value();
            const char* const name = element.attribute("attr.name").as_string(id);
            for (const auto& [owner, owner_name] :
                 {std::pair{Owner::graph, "graph"}, {Owner::node, "node"}, {Owner::edge, "edge"}}) {
                if (scope == owner_name || scope == "all") {
                    keys_of(owner).push_back({id, name, static_cast<int>(columns.size()),
                                              first_named(element.first_child(), "default")});
                    columns.push_back({owner, name, element.attribute("attr.type").as_string("string")});
                }
            }
        }
        return columns;
    }

    std::vector<Key>& keys_of(Owner owner) { return keys_.at(static_cast<std::size_t>(owner)); }

    void add_value(const Key& key, pugi::xml_node data, Place place) {
        if (data.find_child([](pugi::xml_node child) { return child.type() == pugi::node_element; })) {
            warnings_.insert(file_name_ + ": the drawing instructions in " + quote(key.name) +
                             " are not kept");
        } else if (data.first_child() && (*data.value() != 0 || data.first_child() != data.last_child())) {
            // A comment or a CDATA section splits the text.
            std::string& whole = joined_.emplace_front(data.value());
            for (const pugi::xml_node part : data) {
                whole += part.value();
            }
            values_.push_back({key.column, whole, place});
        } else {
            values_.push_back({key.column, data.text().get(), place});
        }
    }

    /// Returns the value's name.
    std::string_view add_data(Owner owner, pugi::xml_node data, const char* owner_name) {
        const std::vector<Key>& keys = keys_of(owner);
        const std::string_view id = data.attribute("key").value();
        const auto key = std::ranges::find(keys, id, &Key::id);
        if (key == keys.end()) {
            fail(place_of(data), "no <key> declares " + quote(id) + " for a " + owner_name);
        }
        add_value(*key, data, place_of(data));
        return key->name;
    }

    void add_defaults(Owner owner, const std::vector<std::string_view>& given, Place place = 0) {
        for (const Key& key : keys_of(owner)) {
            if (key.fallback && std::ranges::find(given, key.name) == given.end()) {
                add_value(key, key.fallback, place);
            }
        }
    }

    GraphBuilder::Values values_of(Owner owner, pugi::xml_node element) {
        values_.clear();
        joined_.clear();
        names_.clear();
        for (const pugi::xml_node child : element) {
            if (const std::string_view name = local_name(child.name()); name == "data") {
                names_.push_back(add_data(owner, child, element.name()));
            } else if (name == "graph") {
                fail(place_of(child), "graphs inside nodes are not supported; ungroup them first");
            }
        }
        add_defaults(owner, names_, place_of(element));
        return values_;
    }

    void read_content(pugi::xml_node parent, GraphBuilder& builder) {
        for (const pugi::xml_node element : parent) {
            const pugi::xml_attribute id = element.attribute("id");
            if (const std::string_view name = local_name(element.name()); name == "node") {
                if (!id) {
                    fail(place_of(element), "a node has no id");
                }
                builder.add_node(id.value(), values_of(Owner::node, element), place_of(element));
            } else if (name == "edge") {
                builder.add_edge(id.value(), element.attribute("source").value(),
                                 element.attribute("target").value(), values_of(Owner::edge, element),
                                 place_of(element));
            } else if (name == "data") {
                values_.clear();
                graph_names_.push_back(add_data(Owner::graph, element, "graph"));
                builder.describe_graph(values_);
            } else if (name == "hyperedge") {
                fail(place_of(element), "hyperedges are not supported");
            }
        }
    }

    std::string_view text_;
    const std::string& file_name_;
    XmlOutline outline_;
    pugi::xml_document frame_;
    pugi::xml_encoding encoding_ = pugi::encoding_utf8;
    std::optional<std::size_t> batch_start_;
    std::array<std::vector<Key>, 3> keys_;
    std::vector<GraphBuilder::Value> values_;   ///< Of the element that is being read.
    std::forward_list<std::string> joined_;     ///< Holds the text of those values that came in parts.
    std::vector<std::string_view> names_;       ///< Of the values that this element has spelled out,
    std::vector<std::string_view> graph_names_; ///< and that the graph has.
    std::set<std::string> warnings_;
};

} // namespace

LoadedGraph parse_graphml(std::string_view text, const std::string& file_name, const std::stop_token& stop) {
    return Reader(text, file_name).read(stop);
}

} // namespace ramify
