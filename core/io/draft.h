#pragma once

#include "core/io/files.h"

namespace ramify {

/// A file's next content, written beside it. Several files are replaced together by drafting all of them and
/// then committing each. Throws Error with the file's name and the cause.
class Draft {
public:
    Draft(const Path& path, std::string_view content);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    /// Removes a draft that was not committed.
    ~Draft();

    /// Replaces the file in one step.
    void commit();

private:
    std::error_code write(std::string_view content) const;
    void discard() const;
    void require(std::error_code cause) const;

    Path path_;
    Path target_; ///< What the path leads to, if it is a link.
    Path draft_;
};

} // namespace ramify
