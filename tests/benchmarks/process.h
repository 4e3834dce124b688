#pragma once

#include "core/graph/error.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <functional>
#include <string>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ramify::benchmark {

struct Cost {
    double seconds = 0;
    double megabytes = 0; ///< The peak of resident memory.
};

/// Runs `work` in a child process, which must exit with 0 or 1. A child starts with its parent's peak of
/// memory, so whatever needs much of it belongs in one.
inline Cost in_child(const std::string& name, const std::function<void()>& work) {
    const auto started = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        work();
        std::_Exit(0);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) > 1) {
        throw Error("this failed: " + name);
    }
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count(),
            static_cast<double>(usage.ru_maxrss) / 1024};
}

/// A shell command. Its output goes to the file `out` of the current folder, and its messages to `err`.
inline Cost run_once(const std::string& command) {
    return in_child(command, [line = "exec " + command + " >out 2>err"] {
        execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
        std::_Exit(2);
    });
}

/// The run with the median time of three, or the only run if it is long.
inline Cost run(const std::string& command) {
    constexpr double long_run = 10;
    std::array<Cost, 3> costs{run_once(command)};
    if (costs[0].seconds > long_run) {
        return costs[0];
    }
    std::generate(costs.begin() + 1, costs.end(), [&] { return run_once(command); });
    std::ranges::sort(costs, {}, &Cost::seconds);
    return costs[1];
}

} // namespace ramify::benchmark
