#include "core/io/graphml.h"
#include "core/io/labels.h"
#include "core/io/text.h"

#include <algorithm>
#include <array>

namespace ramify {
namespace {

/// Appends text directly: building an XML tree first takes several times the time and the memory.
class Writer {
public:
    Writer(const Graph& graph, const std::optional<RuleSet>& rules)
        : graph_(graph), rules_(rules), label_type_(label_type(graph, rules)) {}

    std::string write() && {
        // Generous, as room that is not used costs no memory, and growing would hold the text twice.
        std::size_t lines = 16 + graph_.keys.size() + 5 * (graph_.nodes.size() + graph_.edges.size());
        const auto count = [&](const auto& item) { lines += item.attributes.size(); };
        std::ranges::for_each(graph_.nodes, count);
        std::ranges::for_each(graph_.edges, count);
        out_.reserve(50 * lines);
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
        key("label", "edge", "label", label_type_);
        key("radius", "edge", "radius", "double");
        if (std::ranges::any_of(graph_.edges, [](const Edge& edge) { return edge.confidence.has_value(); })) {
            key("link_confidence", "edge", "link_confidence", "double");
        }
        static constexpr std::array owners{"graph", "node", "edge"};
        for (std::size_t k = 0; k < graph_.keys.size(); ++k) {
            const AttributeKey& kept = graph_.keys[k];
            if (!is_label_type(kept)) {
                key("d" + std::to_string(k), owners.at(static_cast<std::size_t>(kept.owner)), kept.name,
                    kept.type);
            }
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
            data("label", written_label(edge.label, label_type_, rules_), inner);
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
            open_data(key, inner);
            append_number(out_, *value);
            out_ += "</data>\n";
        }
    }

    void open_data(std::string_view key, std::string_view indent) {
        out_.append(indent).append("<data key=\"").append(key).append("\">");
    }

    void data(std::string_view key, std::string_view value, std::string_view indent) {
        open_data(key, indent);
        append_xml(out_, value);
        out_ += "</data>\n";
    }

    void quoted(std::string_view name, std::string_view value) {
        out_.append(" ").append(name).append("=\"");
        append_xml(out_, value);
        out_ += '"';
    }

    const Graph& graph_;
    const std::optional<RuleSet>& rules_;
    std::string label_type_;
    std::string out_;
};

} // namespace

std::string to_graphml(const Graph& graph, const std::optional<RuleSet>& rules) {
    return Writer(graph, rules).write();
}

} // namespace ramify
