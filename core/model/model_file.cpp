#include "core/model/model_file.h"

#include "core/graph/error.h"
#include "core/io/limits.h"
#include "core/io/rule_file.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ramify {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Card, data, commands, training_minutes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Census, roles, frequency)

namespace {

using Json = nlohmann::json;

constexpr const char* format_name = "ramify-model";
constexpr const char* format_version = "1";

const std::string& entry(const Safetensors& file, const std::string& key) {
    const auto found = file.metadata.find(key);
    if (found == file.metadata.end()) {
        throw Error("its metadata lack '" + key + "'");
    }
    return found->second;
}

Json anatomy_to_json(const Anatomy& anatomy) {
    Json labels = Json::array();
    for (const LabelStatistics& label : anatomy.labels) {
        labels.push_back({{"name", label.name},
                          {"radii", {label.least_radius, label.greatest_radius}},
                          {"centre", {label.centre.x(), label.centre.y(), label.centre.z()}}});
    }
    return {{"unit", anatomy.unit},
            {"space", anatomy.space},
            {"size", anatomy.size},
            {"labels", labels},
            {"censuses", anatomy.censuses}};
}

bool is_sound(const Census& census, int label_count) {
    constexpr int most_of_a_role = 100'000;
    return census.frequency >= 0 && !census.roles.empty() && census.roles.size() < 10'000 &&
           std::ranges::all_of(
               census.roles,
               [&](const auto& counted) {
                   const auto& [role, count] = counted;
                   return count > 0 && count < most_of_a_role && !role.empty() &&
                          std::ranges::is_sorted(role) && role.front() >= 0 && role.back() < label_count;
               });
}

Anatomy anatomy_from_json(const Json& json) {
    Anatomy anatomy{json.at("unit"), json.at("space"), json.at("size")};
    for (const Json& label : json.at("labels")) {
        const auto [least, greatest] = label.at("radii").get<std::pair<double, double>>();
        const auto centre = label.at("centre").get<std::array<double, 3>>();
        anatomy.labels.push_back({label.at("name"), least, std::max(least, greatest), Vec3(centre.data())});
    }
    json.at("censuses").get_to(anatomy.censuses);
    if (anatomy.size <= 0 ||
        std::ranges::none_of(anatomy.censuses, [](const Census& census) { return census.frequency > 0; }) ||
        !std::ranges::all_of(anatomy.censuses,
                             [&](const Census& c) { return is_sound(c, anatomy.label_count()); })) {
        throw Error("its description of the anatomy is inconsistent");
    }
    return anatomy;
}

} // namespace

void pack_weights(Safetensors& file, const std::string& name, const Weights& weights) {
    for (std::size_t l = 0; l < weights.size(); ++l) {
        file.matrices[name + "." + std::to_string(l)] = {weights[l].inputs + 1, weights[l].outputs,
                                                         weights[l].values};
    }
}

Weights unpack_weights(const Safetensors& file, const std::string& name, Weights shapes) {
    for (std::size_t l = 0; l < shapes.size(); ++l) {
        const std::string key = name + "." + std::to_string(l);
        const auto found = file.matrices.find(key);
        if (found == file.matrices.end() || found->second.rows != shapes[l].inputs + 1 ||
            found->second.columns != shapes[l].outputs ||
            !std::ranges::all_of(found->second.values, [](float value) { return std::abs(value) < 1e4F; })) {
            throw Error("its tensor '" + key + "' is missing or damaged");
        }
        shapes[l].values = found->second.values;
    }
    return shapes;
}

Safetensors pack(const Model& model) {
    Safetensors file{{{"format", format_name},
                      {"version", format_version},
                      {"edge_noise", model.edge_noise == EdgeNoise::uniform ? "uniform" : "deletion"},
                      {"rules", to_json_text(model.rules)},
                      {"card", Json(model.card).dump(-1, ' ', false, Json::error_handler_t::replace)},
                      {"anatomy", anatomy_to_json(model.anatomy).dump()}}};
    pack_weights(file, "coordinates", model.weights.coordinates);
    pack_weights(file, "edges", model.weights.edges);
    return file;
}

Model unpack(const Safetensors& file) {
    if (!file.metadata.contains("format") || entry(file, "format") != format_name) {
        throw Error("it was not made by `ramify train`");
    }
    if (entry(file, "version") != format_version) {
        throw Error("its format version is " + entry(file, "version") + ", and this Ramify reads " +
                    format_version);
    }
    Model model{parse_rules(entry(file, "rules"), "its rules"), Json::parse(entry(file, "card")),
                anatomy_from_json(Json::parse(entry(file, "anatomy")))};
    model.edge_noise = entry(file, "edge_noise") == "uniform" ? EdgeNoise::uniform : EdgeNoise::deletion;
    const NetworkWeights shapes = layer_shapes(model.anatomy.label_count());
    model.weights = {shapes.label_count, unpack_weights(file, "coordinates", shapes.coordinates),
                     unpack_weights(file, "edges", shapes.edges)};
    return model;
}

void read_model_file(const Path& path, const std::function<void(const Safetensors&)>& use) {
    limits::require_size(path, limits::model_bytes);
    const std::string bytes = read_file(path);
    try {
        use(Safetensors::parse(bytes));
    } catch (const Error& error) {
        throw Error(path.string() + ": cannot use this model: " + error.what());
    } catch (const Json::exception&) {
        throw Error(path.string() + ": cannot use this model: its header is damaged");
    }
}

Model load_model(const std::string& name_or_path) {
    Model model;
    read_model_file(model_presets.locate(name_or_path),
                    [&](const Safetensors& file) { model = unpack(file); });
    return model;
}

void save_model(const Path& path, const Model& model) {
    write_file(path, pack(model).serialise());
}

} // namespace ramify
