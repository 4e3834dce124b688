#include "core/io/draft.h"

#include "core/graph/error.h"

#include <atomic>
#include <cstdio>
#include <memory>

#include <unistd.h>

namespace ramify {
namespace fs = std::filesystem;

Draft::Draft(const Path& path, std::string_view content) : path_(path) {
    static std::atomic<int> drafts = 0;
    std::error_code error;
    target_ = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
    draft_ = target_.parent_path() / (".ramify-" + std::to_string(getpid()) + "-" + std::to_string(drafts++));
    require(write(content));
}

Draft::~Draft() {
    discard();
}

void Draft::commit() {
    std::error_code error;
    fs::rename(draft_, target_, error);
    require(error);
    draft_.clear();
}

std::error_code Draft::write(std::string_view content) const {
    std::error_code error;
    const fs::file_status old = fs::status(target_, error);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return std::make_error_code(fs::is_directory(old) ? std::errc::is_a_directory
                                                          : std::errc::permission_denied);
    }
    if (fs::exists(old) && access(target_.c_str(), W_OK) != 0) {
        return {errno, std::generic_category()};
    }
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(draft_.c_str(), "wb"), std::fclose);
    // Waiting for the disk is slow, and only worth it when a power cut could cost the old content. A network
    // disk may not tell that it is full until the file is closed.
    if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
        std::fflush(file.get()) != 0 || (fs::exists(old) && fsync(fileno(file.get())) != 0) ||
        std::fclose(file.release()) != 0) {
        return {errno, std::generic_category()};
    }
    if (fs::exists(old)) {
        fs::permissions(draft_, old.permissions(), error);
    }
    return {};
}

void Draft::discard() const {
    if (std::error_code error; !draft_.empty()) {
        fs::remove(draft_, error);
    }
}

void Draft::require(std::error_code cause) const {
    if (cause) {
        discard();
        throw Error(path_.string() + ": cannot write: " + cause.message());
    }
}

} // namespace ramify
