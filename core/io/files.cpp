#include "core/io/files.h"

#include "core/graph/error.h"

#include <boost/algorithm/string/join.hpp>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <memory>

#include <unistd.h>

namespace ramify {
namespace fs = std::filesystem;
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail(const Path& path, const char* action, std::error_code cause) {
    throw Error(path.string() + ": cannot " + action + ": " + cause.message());
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// Writes `content` beside `target` and renames it into place.
std::error_code replace(const Path& target, const Path& draft, std::string_view content) {
    std::error_code error;
    const fs::file_status old = fs::status(target, error);
    if (fs::exists(old) && (!fs::is_regular_file(old) || access(target.c_str(), W_OK) != 0)) {
        return std::make_error_code(fs::is_directory(old) ? std::errc::is_a_directory
                                                          : std::errc::permission_denied);
    }
    const File file(std::fopen(draft.c_str(), "wb"), std::fclose);
    if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
        std::fflush(file.get()) != 0) {
        return last_error();
    }
    if (fs::exists(old)) {
        // Waiting for the disk is slow, and only worth it when a power cut could cost the old content.
        if (fsync(fileno(file.get())) != 0) {
            return last_error();
        }
        fs::permissions(draft, old.permissions(), error);
    }
    fs::rename(draft, target, error);
    return error;
}

} // namespace

std::string read_file(const Path& path) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error) {
        fail(path, "read", error);
    }
    std::string content(size, '\0');
    const File file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file || std::fread(content.data(), 1, size, file.get()) != size) {
        fail(path, "read", last_error());
    }
    return content;
}

void write_file(const Path& path, std::string_view content) {
    static std::atomic<int> drafts = 0;
    std::error_code error;
    const Path target = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
    const Path draft =
        target.parent_path() / (".ramify-" + std::to_string(getpid()) + "-" + std::to_string(drafts++));
    if (const std::error_code cause = replace(target, draft, content)) {
        fs::remove(draft, error);
        fail(path, "write", cause);
    }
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

Path installation_folder() {
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path();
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
