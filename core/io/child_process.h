#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace ramify {

struct Allowance {
    std::size_t bytes; ///< Of memory, beyond what the process has.
    std::size_t seconds;
};

/// Runs `work` in a copy of this process, where a library can crash, print, hang or change the locale without
/// harm. Empty if it did not get to its end. An Error that it throws is thrown here; so is Cancelled.
std::optional<std::string> run_in_child(const std::function<std::string()>& work, const Allowance& allowance,
                                        const std::stop_token& stop);

} // namespace ramify
