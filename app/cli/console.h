#pragma once

#include "core/io/text.h"

#include <string>

// Standard error, which holds messages and, on a terminal, a progress bar. Safe to call from many threads.
namespace ramify::cli {

/// Prints a line, above the progress bar if there is one.
void say(const std::string& line);
void warn(const std::string& message);
void complain(const std::string& message);

void show_progress(double fraction, const std::string& note);
void hide_progress();

std::string decimal(double value, int places);

} // namespace ramify::cli
