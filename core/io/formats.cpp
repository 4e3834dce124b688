#include "core/io/formats.h"

#include "core/graph/error.h"
#include "core/io/text.h"

#include <boost/algorithm/string/join.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace ramify {
namespace {

using Kind = Format::Kind;

std::string_view extension_in(const Format& format, const Path& path) {
    const std::string name = lower_case(path.filename().string());
    const auto found = std::ranges::find_if(format.extensions,
                                            [&](std::string_view ending) { return name.ends_with(ending); });
    return found == format.extensions.end() ? "" : *found;
}

std::string extensions_that(bool Format::* able) {
    std::vector<std::string> listed;
    for (const Format& format : formats()) {
        if (format.*able) {
            listed.insert(listed.end(), format.extensions.begin(), format.extensions.end());
        }
    }
    return boost::join(listed, ", ");
}

const Format& format_that(bool Format::* able, const std::string& verb, const Path& path) {
    const Format* format = format_of(path);
    if (format == nullptr || !(format->*able)) {
        throw Error(
            path.string() + ": " +
            (format == nullptr ? "unknown format" : "cannot " + verb + " " + std::string(format->name)) +
            "; Ramify " + verb + "s " + extensions_that(able));
    }
    return *format;
}

/// Where "nodes" or "edges" starts in the name of one of a pair of tables; npos for any other name.
std::size_t role_in(const Path& table) {
    const std::string stem = lower_case(table.stem().string());
    if (!stem.ends_with("nodes") && !stem.ends_with("edges")) {
        return std::string::npos;
    }
    const std::size_t start = stem.size() - 5;
    return start == 0 || std::string_view("_-. ").find(stem[start - 1]) != std::string_view::npos
               ? start
               : std::string::npos;
}

/// A folder may hold other tables, such as measures, beside its graphs.
bool stands_for_pair(const Path& table) {
    const Path nodes = table_files(table).first;
    std::error_code error;
    return role_in(table) != std::string::npos && (table == nodes || !std::filesystem::exists(nodes, error));
}

} // namespace

std::span<const Format> formats() {
    static const std::array<Format, 10> table{{
        {Kind::graphml, "GraphML", {".graphml", ".xml"}, true, true, true},
        {Kind::swc, "SWC", {".swc"}, true, true},
        {Kind::vtp, "VTK XML polylines", {".vtp"}, true, true},
        {Kind::vtk, "Legacy VTK polylines", {".vtk"}, true, true},
        {Kind::tables, "Node and edge tables", {".csv"}, true, true},
        {Kind::markups, "Slicer curves", {".mrk.json"}, true, false},
        {Kind::nifti, "NIfTI label volume", {".nii.gz", ".nii"}, true, true},
        {Kind::nrrd, "NRRD label volume", {".nrrd", ".nhdr"}, true, true},
        {Kind::stl, "STL tube mesh", {".stl"}, false, true},
        {Kind::obj, "OBJ tube mesh", {".obj"}, false, true},
    }};
    return table;
}

const Format* format_of(const Path& path) {
    const auto found = std::ranges::find_if(
        formats(), [&](const Format& format) { return !extension_in(format, path).empty(); });
    return found == formats().end() ? nullptr : &*found;
}

const Format& format_to_read(const Path& path) {
    return format_that(&Format::reads, "read", path);
}

const Format& format_to_write(const Path& path) {
    return format_that(&Format::writes, "write", path);
}

bool can_save_as(const Path& path) {
    const Format* format = format_of(path);
    return format != nullptr && format->lossless;
}

std::string base_name(const Path& path) {
    const Format* format = format_of(path);
    if (format == nullptr) {
        return path.stem().string();
    }
    const std::string name = path.filename().string();
    const std::size_t role = format->kind == Kind::tables ? role_in(path) : std::string::npos;
    return name.substr(0, role != std::string::npos && role > 1
                              ? role - 1
                              : name.size() - extension_in(*format, path).size());
}

std::pair<Path, Path> table_files(const Path& path) {
    const std::string stem = path.stem().string();
    const std::size_t role = role_in(path);
    const auto sibling = [&](std::string word) {
        if (role == std::string::npos) {
            return path.parent_path() / (stem + "_" + word + path.extension().string());
        }
        for (std::size_t i = 0; i < word.size(); ++i) {
            word[i] = stem[role + i] < 'a' ? static_cast<char>(word[i] - 'a' + 'A') : word[i];
        }
        return path.parent_path() / (stem.substr(0, role) + word + path.extension().string());
    };
    return {sibling("nodes"), sibling("edges")};
}

bool same_graph_file(const Path& a, const Path& b) {
    const auto on_disk = [](const Path& path) {
        const Format* format = format_of(path);
        return format != nullptr && format->kind == Kind::tables ? table_files(path).first : path;
    };
    std::error_code error;
    return std::filesystem::equivalent(on_disk(a), on_disk(b), error);
}

std::string sample_file_name(std::uint64_t seed, std::uint64_t index) {
    return "seed" + std::to_string(seed) + "_" + padded(index);
}

std::vector<Path> without_repeats(const std::vector<Path>& files) {
    std::set<Path> seen;
    std::vector<Path> kept;
    std::ranges::copy_if(files, std::back_inserter(kept), [&](const Path& file) {
        const Format* format = format_of(file);
        const bool table = format != nullptr && format->kind == Kind::tables;
        return seen.insert((table ? table_files(file).first : file).lexically_normal()).second;
    });
    return kept;
}

std::vector<Path> graph_files_in(const Path& folder) {
    std::vector<Path> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        const Path& path = entry.path();
        const Format* format = format_of(path);
        // macOS leaves a hidden "._NAME" beside each file that it copies, and .xml is mostly something else.
        if (format != nullptr && format->reads && !path.filename().string().starts_with('.') &&
            extension_in(*format, path) != ".xml" &&
            (format->kind != Kind::tables || stands_for_pair(path))) {
            files.push_back(path);
        }
    }
    if (files.empty()) {
        throw Error(folder.string() + ": " +
                    (error
                         ? error.message()
                         : "no graph files in this folder; Ramify reads " + extensions_that(&Format::reads)));
    }
    std::ranges::sort(files);
    return files;
}

} // namespace ramify
