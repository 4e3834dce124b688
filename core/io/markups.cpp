#include "core/io/markups.h"

#include "core/graph/error.h"
#include "core/io/json_text.h"
#include "core/io/limits.h"
#include "core/io/polyline_graph.h"
#include "core/io/text.h"

namespace ramify {
namespace {

using Json = nlohmann::json;

std::string word_in(const Json& object, const char* key) {
    return lower_case(trimmed(object.value(key, "")));
}

/// SlicerVMTK measures the radius at each control point.
const Json* radii_of(const Json& markup) {
    if (const auto measurements = markup.find("measurements"); measurements != markup.end()) {
        for (const Json& measurement : *measurements) {
            if (word_in(measurement, "name") == "radius" && measurement.contains("controlPointValues")) {
                return &measurement["controlPointValues"];
            }
        }
    }
    return nullptr;
}

/// A unit is its name, or a list of its code, the coding scheme and its meaning.
std::string unit_of(const Json& markup) {
    const auto unit = markup.find("coordinateUnits");
    return unit == markup.end() ? "mm" : (unit->is_array() ? unit->at(0) : *unit).get<std::string>();
}

class Curves {
public:
    Curves(const Path& file, const std::optional<RuleSet>& rules) : file_(file), rules_(rules) {}

    void add(const Json& markup) {
        const std::string type = word_in(markup, "type");
        if (type != "curve" && type != "closedcurve" && type != "line") {
            ++others_;
            return;
        }
        const std::size_t first = lines_.points.size();
        add_points(markup, signs_of(markup));
        if (type == "closedcurve" && lines_.points.size() > first) {
            lines_.path.push_back(static_cast<std::int64_t>(first));
        }
        if (lines_.path.size() > path_used_) {
            lines_.lengths.push_back(static_cast<std::int64_t>(lines_.path.size() - path_used_));
            path_used_ = lines_.path.size();
            const std::string name = markup.value("name", base_name(file_));
            names_.texts.push_back(name);
            // A number in a curve's name counts curves, and is no label.
            labels_.texts.push_back(rules_ && !to_number(name) && rules_->find(name) != none ? name : "");
        }
    }

    LoadedGraph finish() && {
        if (lines_.lengths.empty()) {
            throw Error(file_.string() + ": the file holds no curve with points");
        }
        add_if_used(lines_.point_data, std::move(radii_));
        lines_.line_data = {std::move(labels_), std::move(names_)};
        lines_.file_data = {{"unit", "string", {unit_}}, {"space", "string", {space_}}};
        LoadedGraph loaded = from_polylines(std::move(lines_), file_.string());
        if (others_ > 0) {
            loaded.warnings.push_back(file_.string() + ": only curves and lines are read, which leaves out " +
                                      counted(others_, "markup"));
        }
        return loaded;
    }

private:
    /// The first curve sets the space and the unit.
    Vec3 signs_of(const Json& markup) {
        const std::string space = space_named(markup.value("coordinateSystem", "LPS"));
        if (space != "LPS" && space != "RAS") {
            throw Error(file_.string() + ": the coordinate system is " + quote(space) +
                        ", and not LPS or RAS");
        }
        if (space_.empty()) {
            space_ = space;
            unit_ = unit_of(markup);
        }
        if (unit_of(markup) != unit_) {
            throw Error(file_.string() + ": some curves are in " + quote(unit_) + " and some in " +
                        quote(unit_of(markup)));
        }
        return axis_signs(space, space_);
    }

    void add_points(const Json& markup, const Vec3& signs) {
        const auto points = markup.find("controlPoints");
        const Json* radii = radii_of(markup);
        for (std::size_t p = 0; points != markup.end() && p < points->size(); ++p) {
            const Json& point = points->at(p);
            if (const std::string status = word_in(point, "positionStatus");
                status == "undefined" || status == "missing" || status == "preview") {
                continue;
            }
            const auto position = point.find("position");
            if (position == point.end() || !position->is_array() || position->size() != 3 ||
                !std::all_of(position->begin(), position->end(),
                             [](const Json& value) { return value.is_number(); })) {
                throw Error(file_.string() + ": control point " + std::to_string(p + 1) +
                            " has no position of three numbers");
            }
            lines_.path.push_back(std::ssize(lines_.points));
            std::array<double, 3>& added = lines_.points.emplace_back(position->get<std::array<double, 3>>());
            Vec3::Map(added.data()).array() *= signs.array();
            const bool measured =
                radii != nullptr && radii->size() == points->size() && radii->at(p).is_number();
            radii_.texts.push_back(measured ? number_text(radii->at(p)) : "");
        }
    }

    const Path& file_;
    const std::optional<RuleSet>& rules_;
    Polylines lines_;
    std::size_t path_used_ = 0;
    Column radii_{"radius", "double"};
    Column labels_{"label"};
    Column names_{"curve"};
    std::string unit_;
    std::string space_;
    std::size_t others_ = 0;
};

} // namespace

LoadedGraph parse_markups(std::string_view text, const Path& file, const std::optional<RuleSet>& rules) {
    std::size_t points = 0;
    for (std::size_t at = 0; (at = text.find("\"position\"", at + 1)) != std::string_view::npos;) {
        ++points;
    }
    limits::require(points, limits::nodes, "control points", file.string());
    const Json json = parse_json(text, file.string(), "the JSON");
    if (!json.contains("markups") || !json["markups"].is_array()) {
        throw Error(file.string() + ": this is not a Slicer markups file: it has no list of 'markups'");
    }
    try {
        Curves curves(file, rules);
        for (const Json& markup : json["markups"]) {
            curves.add(markup);
        }
        return std::move(curves).finish();
    } catch (const Json::exception& error) {
        throw Error(file.string() + ": a markup is damaged: " + cause_of(error));
    }
}

} // namespace ramify
