#pragma once

#include "core/model/torch_module.h"

#include <optional>
#include <string>
#include <thread>

// What each subcommand is given. Running one returns the exit status; bad input throws Error.
namespace ramify::cli {

enum Status { done = 0, rules_violated = 1, bad_input = 2, interrupted = 130 };

/// Options of every command that runs a network.
struct Compute {
    Device device = Device::automatic;
    int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
};

/// Options of every command that samples.
struct Sampling : Compute {
    std::string model;
    std::string rules; ///< Empty for the model's own.
    std::uint64_t seed = 0;
    int resamples = 0;
};

struct Generate : Sampling {
    int count = 1;
    std::uint64_t first = 0;
    std::optional<int> nodes;
    std::string out;

    Status run() const;
};

struct Complete : Sampling {
    std::string in;
    std::string out;

    Status run() const;
};

struct Evaluate : Sampling {
    std::string data;
    std::string reference;
    int count = 200;
    std::optional<int> nodes;
    bool json = false;

    Status run() const;
};

struct Train : Compute {
    std::string data;
    std::string validation;
    std::string rules;
    std::string start;
    std::string credit;
    std::string out;
    double minutes = 20;
    double edge_share = 0.5;
    std::uint64_t seed = 0;
    std::string command_line;

    Status run() const;
};

struct Check {
    std::string in;
    std::string rules;
    bool json = false;

    Status run() const;
};

struct Info {
    std::string file;
    bool json = false;

    Status run() const;
};

} // namespace ramify::cli
