#include "core/io/limits.h"

#include "core/graph/error.h"

namespace ramify::limits {

void require(std::size_t count, std::size_t limit, const char* things, const std::string& where) {
    if (count > limit) {
        throw Error(where + ": too many " + things + "; the limit is " + std::to_string(limit));
    }
}

void require_size(const Path& path, std::size_t limit) {
    std::error_code error;
    if (const auto size = std::filesystem::file_size(path, error); !error && size > limit) {
        throw Error(path.string() + ": the file is too large; the limit is " + std::to_string(limit >> 20) +
                    " MiB");
    }
}

} // namespace ramify::limits
