#pragma once

#include "core/graph/parallel.h"
#include "core/mask/mask_options.h"
#include "core/sampling/sampler.h"

#include <optional>
#include <string>

// What each subcommand is given. Running one returns the exit status; bad input throws Error.
namespace ramify::cli {

enum Status { done = 0, rules_violated = 1, bad_input = 2, interrupted = 130 };

/// Options of every command that runs a network.
struct Compute {
    Device device = Device::automatic;
    int threads = core_count();
};

/// Options of every command that samples.
struct Sampling : Compute {
    std::string model;
    std::string rules; ///< Empty for the model's own.
};

struct Generate : Sampling {
    GenerateOptions options; ///< Its index is that of the first sample.
    int count = 1;
    std::string out;
    std::string command_line;

    Status run() const;
};

/// Options of the commands that read graphs and write them again.
struct Amend : Sampling {
    std::string in;
    MaskOptions mask;
    std::string out;
};

struct Linking : Amend {
    CompleteOptions options;
};

struct Complete : Linking {
    Status run() const;
};

struct Repair : Linking {
    Status run() const;
};

struct Label : Amend {
    Status run() const;
};

struct Evaluate : Sampling {
    GenerateOptions options;
    std::string data;
    std::string reference;
    int count = 100;
    bool generation_only = false;
    std::string html;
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
    double edge_share = 0.6;
    EdgeNoise noise = EdgeNoise::deletion;
    std::uint64_t seed = 0;
    std::string command_line;

    Status run() const;
};

struct Convert {
    std::vector<std::string> paths; ///< The inputs, and then the output.
    MaskOptions mask;
    std::string rules;
    bool simplify = false;
    std::string to;
    std::string spacing;
    std::string like;
    int threads = Compute().threads;

    Status run() const;
};

struct Check {
    std::string in;
    MaskOptions mask;
    std::string rules;
    bool json = false;

    Status run() const;
};

struct Info {
    std::string file;
    MaskOptions mask;
    std::string rules;
    bool json = false;

    Status run() const;
};

} // namespace ramify::cli
