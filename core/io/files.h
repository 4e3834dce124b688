#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Every function here throws Error with the file's name and the cause.
namespace ramify {

using Path = std::filesystem::path;

std::string read_file(const Path& path);

/// Replaces the file in one step, so that a crash or a full disk leaves the old content whole.
void write_file(const Path& path, std::string_view content);

/// Creates the folder and its parents, if they are missing.
void make_folder(const Path& path);

/// Makes a folder in `parent` called `name` or, if that is taken, `name`-2 and so on. What is put into it
/// replaces nothing.
Path make_fresh_folder(const Path& parent, const std::string& name);

/// `number` with zeros in front, so that files sort in order.
std::string padded(std::uint64_t number);

/// The folder that holds this program's bin/, lib/ and share/.
Path installation_folder();

/// A kind of file that ships with Ramify and that users may name instead of giving a path.
struct Presets {
    std::string_view folder;    ///< Below share/ramify.
    std::string_view extension; ///< With its dot.
    std::string_view noun;      ///< For messages.

    std::vector<std::string> names() const;

    /// The preset with this name, or else the file at this path.
    Path locate(const std::string& name_or_path) const;
};

} // namespace ramify
