#pragma once

#include <stdexcept>

namespace ramify {

/// Something that the user can put right: a bad file, option or disk. what() is the whole message.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Thrown by work whose stop was requested.
struct Cancelled : std::exception {};

} // namespace ramify
