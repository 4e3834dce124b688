#pragma once

#include "app/cli/commands.h"
#include "core/io/graph_file.h"
#include "core/model/denoiser.h"

#include <functional>

// What the commands share in going through many graphs.
namespace ramify::cli {

bool is_folder(const Path& path);

/// The file itself, or the graph files in the folder.
std::vector<Path> input_files(const Path& in);

/// Loads a graph and passes on the reader's warnings.
Graph load_and_warn(const Path& path, const ReadOptions& options = {});

/// Throws Error if `target` is the input, and of a format that would not keep all of it.
void refuse_to_degrade(const Path& input, const Path& target);

/// Makes the file's folder if need be, for `write`, and takes it away again if that throws Error.
void in_its_folder(const Path& path, const std::function<void()>& write);

/// Saves a graph, in a new folder if need be, and returns what the file does not keep.
std::vector<std::string> save_with_losses(const Path& path, const Graph& graph, const WriteOptions& options);

/// As above, but says what is lost.
void save_and_warn(const Path& path, const Graph& graph, const WriteOptions& options = {});

/// Calls `work` for each file, with a progress bar. A bad file is reported and does not stop the others.
/// Returns whether all were good.
bool for_each_file(const std::vector<Path>& files, int threads, const std::function<void(int)>& work);

/// The model and the rules that a command's options name.
struct Sampler {
    explicit Sampler(const Sampling& options);

    Denoiser denoiser;
    RuleSet rules;
};

} // namespace ramify::cli
