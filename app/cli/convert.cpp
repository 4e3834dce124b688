#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "core/graph/error.h"
#include "core/graph/junction_view.h"
#include "core/io/rule_file.h"
#include "core/io/text.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

#include <cmath>
#include <iostream>
#include <map>

namespace ramify::cli {
namespace {

namespace fs = std::filesystem;

Vec3 parse_spacing(const std::string& text) {
    std::vector<std::string> parts;
    boost::split(parts, text, boost::is_any_of(",x"));
    Vec3 spacing = Vec3::Zero();
    for (std::size_t axis = 0; axis < 3 && (parts.size() == 1 || parts.size() == 3); ++axis) {
        spacing[axis] = to_number(trimmed(parts[axis % parts.size()])).value_or(0);
    }
    if (!spacing.allFinite() || spacing.minCoeff() <= 0) {
        throw Error("--spacing is " + quote(text) + "; give one number above 0, or three as in 0.5,0.5,1");
    }
    return spacing;
}

/// Files that differ only in their ending keep it, so that no two get the same name.
std::vector<Path> targets_in(const Path& folder, const std::vector<Path>& files,
                             const std::string& extension) {
    std::map<std::string, int> uses;
    for (const Path& file : files) {
        ++uses[base_name(file)];
    }
    std::map<Path, Path> sources;
    std::vector<Path> targets;
    for (const Path& file : files) {
        const std::string name = uses[base_name(file)] == 1 ? base_name(file) : file.filename().string();
        if (const auto [other, is_new] =
                sources.emplace(targets.emplace_back(folder / (name + extension)), file);
            !is_new) {
            throw Error(other->second.string() + " and " + file.string() + " would both become " +
                        other->first.string());
        }
    }
    return targets;
}

/// `ramify convert *.swc` would take the last file for the output.
void refuse_one_more_input(const std::vector<Path>& inputs, const Path& target) {
    std::error_code error;
    if (inputs.size() > 1 && fs::exists(target, error) && format_of(target) == format_of(inputs.back()) &&
        target.parent_path() == inputs.back().parent_path()) {
        throw Error(target.string() +
                    ": this looks like one more input, so it is not replaced; name the output last");
    }
}

class Converter {
public:
    explicit Converter(const Convert& command) : simplify_(command.simplify) {
        reading_.mask = command.mask;
        reading_.rules = command.rules.empty() ? std::nullopt : std::optional(load_rules(command.rules));
        writing_ = {reading_.rules,
                    command.spacing.empty() ? std::nullopt : std::optional(parse_spacing(command.spacing)),
                    command.like};
    }

    bool has_grid() const { return writing_.spacing || !writing_.like.empty(); }

    void require_format(const Path& target) const {
        if (!format_to_write(target).is_volume() && has_grid()) {
            throw Error(target.string() + ": --spacing and --like are for writing a volume, such as .nii.gz");
        }
    }

    /// Returns a line that says what was written, and what it lacks.
    std::pair<std::string, std::vector<std::string>> convert(const std::vector<Path>& inputs,
                                                             const Path& target) const {
        refuse_one_more_input(inputs, target);
        for (const Path& input : inputs) {
            refuse_to_degrade(input, target);
        }
        LoadedGraph loaded = load_graphs(inputs, reading_);
        std::ranges::for_each(loaded.warnings, warn);
        const Graph graph = simplify_ ? simplified(loaded.graph) : std::move(loaded.graph);
        WriteOptions writing = writing_;
        writing.like = loaded.mask && !has_grid() ? inputs[0] : writing.like;
        const auto [nodes, edges] = table_files(target);
        return {(format_of(target)->kind == Format::Kind::tables ? nodes.string() + " and " + edges.string()
                                                                 : target.string()) +
                    ": " + counted(graph.nodes.size(), "node") + ", " + counted(graph.edges.size(), "edge") +
                    "\n",
                save_with_losses(target, graph, writing)};
    }

private:
    bool simplify_;
    ReadOptions reading_;
    WriteOptions writing_;
};

/// A loss that many files share is told once.
Status convert_each(const Converter& converter, const std::vector<std::vector<Path>>& inputs,
                    const std::vector<Path>& targets, int threads) {
    std::vector<std::pair<std::string, std::vector<std::string>>> reports(targets.size());
    const bool all_good = for_each_file(
        targets, threads, [&](int i) { reports[i] = converter.convert(inputs[i], targets[i]); });
    std::map<std::string, std::vector<Path>> losers;
    for (std::size_t i = 0; i < reports.size(); ++i) {
        std::cout << reports[i].first;
        for (const std::string& loss : reports[i].second) {
            losers[loss].push_back(targets[i]);
        }
    }
    for (const auto& [loss, files] : losers) {
        warn(files[0].string() + (files.size() > 1 ? " and " + counted(files.size() - 1, "other") : "") +
             ": " + loss);
    }
    return all_good ? done : bad_input;
}

} // namespace

Status Convert::run() const {
    const Converter converter(*this);
    const Path out = paths.back();
    std::vector<Path> files;
    for (const std::string& in : std::span(paths).first(paths.size() - 1)) {
        std::ranges::copy(input_files(in), std::back_inserter(files));
    }
    files = without_repeats(files);
    if (to.empty() && !is_folder(out) && out.has_filename() &&
        (format_of(out) != nullptr || !is_folder(paths[0]))) {
        converter.require_format(out);
        return convert_each(converter, {files}, {out}, 1);
    }
    const std::string usual = converter.has_grid() ? ".nii.gz" : ".graphml";
    const std::vector<Path> targets = targets_in(out, files,
                                                 to.empty()            ? usual
                                                 : to.starts_with('.') ? to
                                                                       : "." + to);
    converter.require_format(targets[0]);
    std::vector<std::vector<Path>> inputs;
    std::ranges::transform(files, std::back_inserter(inputs),
                           [](const Path& file) { return std::vector{file}; });
    return convert_each(converter, inputs, targets, threads);
}

} // namespace ramify::cli
