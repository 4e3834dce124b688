#include "app/cli/console.h"

#include <array>
#include <charconv>
#include <chrono>
#include <iostream>
#include <mutex>
#include <utility>

#include <unistd.h>

namespace ramify::cli {
namespace {

std::mutex console;
bool bar_shown = false;

void clear_bar() {
    if (std::exchange(bar_shown, false)) {
        std::cerr << "\r\033[K";
    }
}

} // namespace

void say(const std::string& line) {
    const std::scoped_lock lock(console);
    clear_bar();
    std::cerr << line + "\n";
}

void warn(const std::string& message) {
    say("warning: " + message);
}

void complain(const std::string& message) {
    say("error: " + message);
}

void show_progress(double fraction, const std::string& note) {
    using namespace std::chrono_literals;
    constexpr int width = 24;
    static const bool terminal = isatty(STDERR_FILENO) != 0;
    static auto drawn = std::chrono::steady_clock::now();
    const std::scoped_lock lock(console);
    const auto now = std::chrono::steady_clock::now();
    if (!terminal || now - drawn < 100ms) {
        return;
    }
    drawn = now;
    std::string bar(static_cast<std::size_t>(width * fraction), '#');
    bar.resize(width, '.');
    std::cerr << "\r[" + bar + "] " + decimal(100 * fraction, 0) + "% " + note + "\033[K";
    bar_shown = true;
}

void hide_progress() {
    const std::scoped_lock lock(console);
    clear_bar();
}

std::string decimal(double value, int places) {
    std::array<char, 400> digits{};
    return {digits.data(),
            std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, places).ptr};
}

} // namespace ramify::cli
