#include "core/io/files.h"

#include "core/graph/error.h"
#include "core/io/draft.h"
#include "core/io/installation.h"
#include "core/io/limits.h"

#include <boost/algorithm/string/join.hpp>

#include <algorithm>
#include <cstdio>
#include <memory>

namespace ramify {
namespace fs = std::filesystem;
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail(const Path& path, const char* action, std::error_code cause) {
    throw Error(path.string() + ": cannot " + action + ": " + cause.message());
}

Path chosen_installation;

} // namespace

std::string read_file(const Path& path) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error) {
        fail(path, "read", error);
    }
    limits::require_size(path, limits::file_bytes);
    std::string content(size, '\0');
    const File file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file || std::fread(content.data(), 1, size, file.get()) != size) {
        fail(path, "read", {errno, std::generic_category()});
    }
    return content;
}

void write_file(const Path& path, std::string_view content) {
    Draft(path, content).commit();
}

void make_folder(const Path& path) {
    std::error_code error;
    if (!path.empty()) {
        fs::create_directories(path, error);
    }
    if (error) {
        fail(path, "create the folder", error);
    }
}

Path make_fresh_folder(const Path& parent, const std::string& name) {
    Path folder = parent / name;
    std::error_code error;
    for (int number = 2; std::filesystem::exists(folder, error); ++number) {
        folder = parent / (name + "-" + std::to_string(number));
    }
    make_folder(folder);
    return folder;
}

std::string padded(std::uint64_t number) {
    std::string digits = std::to_string(number);
    return digits.insert(0, 5 - std::min<std::size_t>(5, digits.size()), '0');
}

Path installation_folder() {
    return chosen_installation.empty() ? fs::read_symlink("/proc/self/exe").parent_path().parent_path()
                                       : chosen_installation;
}

void use_installation(const Path& folder) {
    chosen_installation = folder;
}

std::vector<std::string> Presets::names() const {
    std::vector<std::string> found;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(installation_folder() / "share/ramify" / folder, error)) {
        if (entry.path().extension() == extension) {
            found.push_back(entry.path().stem().string());
        }
    }
    std::ranges::sort(found);
    return found;
}

Path Presets::locate(const std::string& name_or_path) const {
    const std::vector<std::string> known = names();
    if (std::ranges::binary_search(known, name_or_path)) {
        return installation_folder() / "share/ramify" / folder / (name_or_path + std::string(extension));
    }
    if (std::error_code error; !fs::exists(name_or_path, error)) {
        throw Error(name_or_path + ": no such " + std::string(noun) + "; give a file or one of " +
                    boost::join(known, ", "));
    }
    return name_or_path;
}

} // namespace ramify
