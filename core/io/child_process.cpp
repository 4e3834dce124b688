#include "core/io/child_process.h"

#include "core/graph/error.h"

#include <array>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ramify {
namespace {

// The child's answer ends with one of these, after its length, so that one that is cut short counts as none.
constexpr char is_result = 'R';
constexpr char is_error = 'E';

std::string length_mark(std::size_t length) {
    return {reinterpret_cast<const char*>(&length), sizeof length};
}

void lower_limit(int resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_cur);
    setrlimit(resource, &limit);
}

std::size_t address_space() {
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    return pages * sysconf(_SC_PAGESIZE);
}

[[noreturn]] void be_child(const std::function<std::string()>& work, const Allowance& allowance, int pipe) {
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    lower_limit(RLIMIT_CORE, 0);
    lower_limit(RLIMIT_AS, address_space() + allowance.bytes);
    lower_limit(RLIMIT_CPU, allowance.seconds);
    alarm(20 * allowance.seconds); // For a wait that uses no processor time.
    std::string answer;
    char kind = is_result;
    try {
        answer = work();
    } catch (const Error& error) {
        answer = error.what();
        kind = is_error;
    } catch (...) {
        _exit(1);
    }
    const std::string ending = length_mark(answer.size()) + kind;
    for (std::string_view rest : {std::string_view(answer), std::string_view(ending)}) {
        for (ssize_t count = 0; !rest.empty() && (count = write(pipe, rest.data(), rest.size())) > 0;) {
            rest.remove_prefix(count);
        }
    }
    _exit(0);
}

std::string read_to_end(int pipe) {
    std::string bytes;
    std::array<char, 1 << 16> block{};
    for (ssize_t count = 0;
         (count = read(pipe, block.data(), block.size())) > 0 || (count < 0 && errno == EINTR);) {
        bytes.append(block.data(), std::max<ssize_t>(count, 0));
    }
    return bytes;
}

} // namespace

std::optional<std::string> run_in_child(const std::function<std::string()>& work, const Allowance& allowance,
                                        const std::stop_token& stop) {
    std::array ends{-1, -1};
    const pid_t child = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
    const std::error_code cause(errno, std::generic_category());
    if (child == 0) {
        close(ends[0]);
        be_child(work, allowance, ends[1]);
    }
    close(ends[1]);
    std::string answer;
    if (child > 0) {
        const std::stop_callback on_stop(stop, [child] { kill(child, SIGKILL); });
        answer = read_to_end(ends[0]);
    }
    close(ends[0]);
    if (child < 0) {
        throw Error("cannot start a process: " + cause.message());
    }
    waitpid(child, nullptr, 0);
    if (stop.stop_requested()) {
        throw Cancelled();
    }
    const std::size_t length = answer.size() - std::min(answer.size(), sizeof(std::size_t) + 1);
    const std::string ending = answer.substr(length);
    answer.resize(length);
    if (ending == length_mark(length) + is_error) {
        throw Error(answer);
    }
    return ending == length_mark(length) + is_result ? std::optional(std::move(answer)) : std::nullopt;
}

} // namespace ramify
