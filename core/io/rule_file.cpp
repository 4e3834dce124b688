#include "core/io/rule_file.h"

#include "core/graph/error.h"
#include "core/io/json_text.h"
#include "core/io/limits.h"

#include <algorithm>

namespace ramify {
namespace {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

constexpr int format_version = 1;
constexpr std::size_t most_labels = 1000;

/// A misspelt rule would otherwise be switched off in silence.
void allow_only(const Json& object, const std::string& what, std::initializer_list<std::string_view> keys) {
    if (!object.is_object()) {
        throw Error(what + " must be an object in { }");
    }
    for (const auto& item : object.items()) {
        if (std::ranges::count(keys, item.key()) == 0) {
            throw Error(what + " has the unknown setting '" + item.key() + "'");
        }
    }
}

bool is_int(const Json& value) {
    return value.is_number_integer() && std::abs(value.get<double>()) <= std::numeric_limits<int>::max();
}

std::vector<int> read_numbers(const Json& numbers) {
    if (!numbers.is_array() || !std::all_of(numbers.begin(), numbers.end(), is_int)) {
        throw Error("a label's 'numbers' must be a list of whole numbers");
    }
    return numbers;
}

/// The library's own message does not say which setting it is about.
template <class Value>
Value setting(const Json& object, const std::string& key, const Value& otherwise) {
    try {
        return object.value(key, otherwise);
    } catch (const Json::exception& error) {
        throw Error("the setting '" + key + "' is wrong: its " + cause_of(error));
    }
}

void read_labels(const Json& labels, RuleSet& rules) {
    if (!labels.is_array() || labels.size() > most_labels) {
        throw Error("'labels' must be a list of at most " + std::to_string(most_labels));
    }
    for (const Json& entry : labels) {
        allow_only(entry, "a label", {"name", "color", "numbers", "source", "least_radius", "aliases"});
        Label label{setting(entry, "name", std::string()),
                    setting(entry, "color", default_color(rules.label_count())),
                    read_numbers(entry.value("numbers", Json::array())), setting(entry, "source", false)};
        if (entry.contains("least_radius")) {
            label.least_radius = setting(entry, "least_radius", 0.0);
        }
        label.aliases = setting(entry, "aliases", std::vector<std::string>{});
        std::vector<std::string> names = label.aliases;
        names.push_back(label.name);
        for (const std::string& name : names) {
            if (name.empty() || rules.find(name) != none) {
                throw Error("the label name '" + name + "' is empty or used twice");
            }
        }
        if (label.color.size() != 7 || label.color[0] != '#' ||
            label.color.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
            throw Error("the colour of " + label.name + " is '" + label.color + "'; write it as #rrggbb");
        }
        rules.labels.push_back(std::move(label));
    }
}

void read_omega(const Json& omega, RuleSet& rules) {
    const auto fits = [&](const Json& list) { return list.is_array() && list.size() == rules.labels.size(); };
    if (!fits(omega) || !std::all_of(omega.begin(), omega.end(), fits)) {
        throw Error("'omega' must have one row and one column for each of the " +
                    std::to_string(rules.label_count()) + " labels");
    }
    for (int a = 0; a < rules.label_count(); ++a) {
        for (int b = 0; b < rules.label_count(); ++b) {
            const Json& cell = omega[a][b];
            if ((cell != 0 && cell != 1) || cell != omega[b][a]) {
                throw Error("the two cells of 'omega' for " + rules.labels[a].name + " and " +
                            rules.labels[b].name + " must both be 0 or both be 1");
            }
            rules.omega.set(a, b, cell == 1);
        }
    }
}

Structure read_structure(const Json& json) {
    allow_only(json, "'structure'", {"acyclic", "max_degree", "connected", "one_piece_per_label"});
    Structure structure{.acyclic = setting(json, "acyclic", false),
                        .connected = setting(json, "connected", false),
                        .one_piece_per_label = setting(json, "one_piece_per_label", false)};
    if (const Json limit = json.value("max_degree", Json()); !limit.is_null()) {
        if (!is_int(limit) || limit < 1) {
            throw Error("'max_degree' must be null or a whole number of at least 1");
        }
        structure.max_degree = limit.get<int>();
    }
    return structure;
}

RuleSet read(const Json& json) {
    if (!json.is_object() || json.value("format", "") != "ramify-rules") {
        throw Error(R"(this is not a rule set: it lacks "format": "ramify-rules")");
    }
    if (json.at("version") != format_version) {
        throw Error("its format version is " + json.at("version").dump() +
                    ", and this Ramify reads the number " + std::to_string(format_version));
    }
    allow_only(json, "the rule set", {"format", "version", "name", "labels", "omega", "structure"});
    RuleSet rules{.name = setting(json, "name", std::string())};
    read_labels(json.at("labels"), rules);
    read_omega(json.at("omega"), rules);
    rules.structure = read_structure(json.value("structure", Json::object()));
    return rules;
}

/// One item to a line, so that Omega reads as a matrix.
std::string lines(const OrderedJson& list) {
    std::string text;
    for (const OrderedJson& item : list) {
        text += (text.empty() ? "\n    " : ",\n    ") + item.dump();
    }
    return "[" + text + "\n  ]";
}

} // namespace

RuleSet parse_rules(std::string_view json, const std::string& file_name) {
    const Json parsed = parse_json(json, file_name, "the rule set");
    try {
        return read(parsed);
    } catch (const Json::exception& error) {
        throw Error(file_name + ": the rule set is damaged: " + cause_of(error));
    } catch (const Error& error) {
        throw Error(file_name + ": " + error.what());
    }
}

std::string to_json_text(const RuleSet& rules) {
    OrderedJson labels = OrderedJson::array();
    OrderedJson omega = OrderedJson::array();
    for (int a = 0; a < rules.label_count(); ++a) {
        const Label& label = rules.labels[a];
        labels.push_back({{"name", label.name},
                          {"color", label.color},
                          {"numbers", label.numbers},
                          {"source", label.source}});
        if (label.least_radius) {
            labels.back()["least_radius"] = *label.least_radius;
        }
        if (!label.aliases.empty()) {
            labels.back()["aliases"] = label.aliases;
        }
        OrderedJson& row = omega.emplace_back(OrderedJson::array());
        for (int b = 0; b < rules.label_count(); ++b) {
            row.push_back(rules.omega.forbids(a, b) ? 1 : 0);
        }
    }
    const Structure& rule = rules.structure;
    const OrderedJson structure{
        {"acyclic", rule.acyclic},
        {"max_degree", rule.max_degree ? OrderedJson(*rule.max_degree) : OrderedJson()},
        {"connected", rule.connected},
        {"one_piece_per_label", rule.one_piece_per_label}};
    return "{\n  \"format\": \"ramify-rules\",\n  \"version\": " + std::to_string(format_version) +
           ",\n  \"name\": " + OrderedJson(rules.name).dump() + ",\n  \"labels\": " + lines(labels) +
           ",\n  \"omega\": " + lines(omega) + ",\n  \"structure\": " + structure.dump() + "\n}\n";
}

RuleSet load_rules(const std::string& name_or_path) {
    const Path path = rule_presets.locate(name_or_path);
    limits::require_size(path, limits::rule_bytes);
    return parse_rules(read_file(path), path.string());
}

void save_rules(const Path& path, const RuleSet& rules) {
    write_file(path, to_json_text(rules));
}

} // namespace ramify
