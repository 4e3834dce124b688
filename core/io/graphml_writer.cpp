#include "core/graph/error.h"
#include "core/io/graphml.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace ramify {
namespace {

/// Appends text directly: building an XML tree first takes several times the time and the memory.
class Writer {
public:
    explicit Writer(const Graph& graph) : graph_(graph) {}

    std::string write() && {
        out_.reserve(1024 + 160 * (graph_.nodes.size() + graph_.edges.size()));
        out_ += "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
                "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
        write_keys();
        out_ += "  <graph edgedefault=\"undirected\">\n";
        for (const auto& [key, value] : {std::pair{"unit", graph_.unit}, {"space", graph_.space}}) {
            if (!value.empty()) {
                data(key, value, "    ");
            }
        }
        attributes(graph_.attributes, "    ");
        for (const Node& node : graph_.nodes) {
            write_node(node);
        }
        for (const Edge& edge : graph_.edges) {
            write_edge(edge);
        }
        out_ += "  </graph>\n</graphml>\n";
        return std::move(out_);
    }

private:
    static constexpr std::string_view inner = "      ";

    void write_keys() {
        key("unit", "graph", "unit", "string");
        key("space", "graph", "space", "string");
        for (const char* axis : {"x", "y", "z"}) {
            key(axis, "node", axis, "double");
        }
        key("label", "edge", "label", "string");
        key("radius", "edge", "radius", "double");
        if (std::ranges::any_of(graph_.edges, [](const Edge& edge) { return edge.confidence.has_value(); })) {
            key("link_confidence", "edge", "link_confidence", "double");
        }
        static constexpr std::array owners{"graph", "node", "edge"};
        for (std::size_t k = 0; k < graph_.keys.size(); ++k) {
            const AttributeKey& kept = graph_.keys[k];
            key("d" + std::to_string(k), owners.at(static_cast<std::size_t>(kept.owner)), kept.name,
                kept.type);
        }
    }

    void key(std::string_view id, std::string_view owner, std::string_view name, std::string_view type) {
        out_ += "  <key";
        quoted("id", id);
        quoted("for", owner);
        quoted("attr.name", name);
        quoted("attr.type", type);
        out_ += "/>\n";
    }

    void write_node(const Node& node) {
        out_ += "    <node";
        quoted("id", node.id);
        out_ += ">\n";
        number("x", node.position.x());
        number("y", node.position.y());
        number("z", node.position.z());
        attributes(node.attributes, inner);
        out_ += "    </node>\n";
    }

    void write_edge(const Edge& edge) {
        out_ += "    <edge";
        if (!edge.id.empty()) {
            quoted("id", edge.id);
        }
        quoted("source", graph_.nodes[edge.source].id);
        quoted("target", graph_.nodes[edge.target].id);
        out_ += ">\n";
        if (!edge.label.empty()) {
            data("label", edge.label, inner);
        }
        number("radius", edge.radius);
        number("link_confidence", edge.confidence);
        attributes(edge.attributes, inner);
        out_ += "    </edge>\n";
    }

    void attributes(const std::vector<Attribute>& kept, std::string_view indent) {
        for (const Attribute& attribute : kept) {
            data("d" + std::to_string(attribute.key), attribute.value, indent);
        }
    }

    void number(std::string_view key, std::optional<double> value) {
        if (value) {
            std::array<char, 32> digits{};
            data(key, {digits.data(), std::to_chars(digits.begin(), digits.end(), *value).ptr}, inner);
        }
    }

    void data(std::string_view key, std::string_view value, std::string_view indent) {
        out_.append(indent).append("<data key=\"").append(key).append("\">");
        escaped(value);
        out_ += "</data>\n";
    }

    void quoted(std::string_view name, std::string_view value) {
        out_.append(" ").append(name).append("=\"");
        escaped(value);
        out_ += '"';
    }

    void escaped(std::string_view text) {
        for (const char c : text) {
            if (c == '&' || c == '<' || c == '>' || c == '"' || c == '\t' || c == '\n' || c == '\r') {
                out_.append("&#").append(std::to_string(c)).append(";");
            } else if (static_cast<unsigned char>(c) < ' ') {
                throw Error("'" + std::string(text) +
                            "' holds a control character, which GraphML cannot store");
            } else {
                out_ += c;
            }
        }
    }

    const Graph& graph_;
    std::string out_;
};

} // namespace

std::string to_graphml(const Graph& graph) {
    return Writer(graph).write();
}

} // namespace ramify
