#include "core/evaluation/html_report.h"

#include "core/graph/measures.h"

#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace ramify {
namespace {

using Element = pugi::xml_node;

constexpr const char* style = R"(
body { font: 15px system-ui, sans-serif; margin: 2em auto; max-width: 72em; padding: 0 1em; color: #222 }
pre { columns: 19em } figure { margin: 0 } figcaption { text-align: center }
.grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(11em, 1fr)); gap: .6em }
.real { fill: #bbb } .generated { fill: none; stroke: #0072b2; stroke-width: 1.5 } line { stroke-linecap: round }
)";

Element add(Element parent, const char* name, const std::string& text = {}, const char* kind = nullptr) {
    Element element = parent.append_child(name);
    element.text().set(text.c_str());
    if (kind != nullptr) {
        element.append_attribute("class") = kind;
    }
    return element;
}

void set_numbers(Element element, std::initializer_list<std::pair<const char*, double>> attributes) {
    for (const auto& [name, value] : attributes) {
        element.append_attribute(name).set_value(value, 4);
    }
}

void add_histogram(Element grid, const Comparison& comparison) {
    Element figure = add(grid, "figure");
    Element svg = add(figure, "svg");
    svg.append_attribute("viewBox") = "-1 -1 122 82";
    const double tallest =
        std::max(std::ranges::max(comparison.real), std::ranges::max(comparison.generated));
    const double width = 120.0 / static_cast<double>(comparison.real.size());
    for (const auto& [kind, shares] :
         {std::pair{"real", comparison.real}, {"generated", comparison.generated}}) {
        for (int bin = 0; bin < std::ssize(shares); ++bin) {
            const double height = 80 * shares[bin] / tallest;
            set_numbers(
                add(svg, "rect", {}, kind),
                {{"x", bin * width}, {"y", 80 - height}, {"width", 0.85 * width}, {"height", height}});
        }
    }
    std::ostringstream caption;
    caption.precision(3);
    caption << comparison.name << ", " << comparison.low << " to " << comparison.high;
    add(figure, "figcaption", caption.str());
}

/// Trees are drawn from the front. Arteries lie in a ring, which shows from above and in front.
void add_drawing(Element grid, const Graph& graph, const RuleSet& rules) {
    const Vec3 signs = axis_signs(graph.space, "LPS");
    const Vec3 right = signs.cwiseProduct(Vec3::UnitX());
    const Vec3 down = signs.cwiseProduct(rules.structure.acyclic ? Vec3(0, 0, -1) : Vec3(0, -0.8, -0.6));
    const Bounds box = measure(graph).bounds.value_or(Bounds{Vec3::Zero(), Vec3::Ones()});
    const double scale =
        96 / std::max((box.max - box.min).dot(right.cwiseAbs()), (box.max - box.min).dot(down.cwiseAbs()));
    Element svg = add(grid, "svg");
    svg.append_attribute("viewBox") = "-52 -52 104 104";
    const std::vector<int> labels = rules.labels_of(graph);
    for (int e = 0; e < graph.edge_count(); ++e) {
        const Edge& edge = graph.edges[e];
        const Vec3 a = scale * (graph.nodes[edge.source].position - (box.min + box.max) / 2);
        const Vec3 b = scale * (graph.nodes[edge.target].position - (box.min + box.max) / 2);
        Element line = add(svg, "line");
        set_numbers(line, {{"x1", a.dot(right)},
                           {"y1", a.dot(down)},
                           {"x2", b.dot(right)},
                           {"y2", b.dot(down)},
                           {"stroke-width", std::max(0.4, 1.5 * scale * edge.radius.value_or(0))}});
        line.append_attribute("stroke").set_value(labels[e] == none ? "#888888"
                                                                    : rules.labels[labels[e]].color.c_str());
    }
}

void add_contact_sheet(Element body, const char* heading, const std::vector<Graph>& graphs, std::size_t most,
                       const RuleSet& rules) {
    add(body, "h2", heading);
    const Element grid = add(body, "div", {}, "grid");
    for (const Graph& graph : std::span(graphs).first(std::min(most, graphs.size()))) {
        add_drawing(grid, graph, rules);
    }
}

} // namespace

std::string html_report(const std::string& title, const std::string& scores, const GenerationReport& report,
                        const RuleSet& rules) {
    pugi::xml_document document;
    const Element html = add(document, "html");
    const Element head = add(html, "head");
    add(head, "title", title);
    add(head, "style", style);
    const Element body = add(html, "body");
    add(body, "h1", title);
    add(body, "pre", scores);
    add(body, "h2", "Real (filled) against generated (outlined)");
    add(body, "p", "The first and the last bar hold the values below and above those of the real graphs.");
    const Element grid = add(body, "div", {}, "grid");
    for (const Comparison& comparison : report.comparisons) {
        add_histogram(grid, comparison);
    }
    add_contact_sheet(body, "The first generated graphs", report.samples, 24, rules);
    add_contact_sheet(body, "The first real graphs", report.real, 6, rules);

    std::ostringstream page;
    page << "<!DOCTYPE html><meta charset=\"utf-8\">\n";
    document.save(page, "",
                  pugi::format_raw | pugi::format_no_declaration | pugi::format_no_empty_element_tags);
    return page.str();
}

} // namespace ramify
