#include "app/cli/batch.h"

#include "app/cli/console.h"
#include "core/graph/error.h"
#include "core/graph/parallel.h"
#include "core/io/rule_file.h"

#include <shared_mutex>

#include <unistd.h>

namespace ramify::cli {

bool is_folder(const Path& path) {
    std::error_code error;
    return std::filesystem::is_directory(path, error);
}

std::vector<Path> input_files(const Path& in) {
    return is_folder(in) ? graph_files_in(in) : std::vector{in};
}

Graph load_and_warn(const Path& path, const ReadOptions& options) {
    LoadedGraph loaded = load_graph(path, options);
    for (const std::string& warning : loaded.warnings) {
        warn(warning);
    }
    return std::move(loaded.graph);
}

void refuse_to_degrade(const Path& input, const Path& target) {
    if (!can_save_as(target) && same_graph_file(input, target)) {
        throw Error(target.string() +
                    ": this is the input, and its format would not keep all of it; name another output");
    }
}

void in_its_folder(const Path& path, const std::function<void()>& write) {
    static std::shared_mutex folders; // One that is empty may be about to get another thread's file.
    std::vector<Path> made;
    std::error_code error;
    for (Path folder = path.parent_path();
         folder.has_relative_path() && !std::filesystem::exists(folder, error);
         folder = folder.parent_path()) {
        made.push_back(folder);
    }
    try {
        const std::shared_lock lock(folders);
        make_folder(path.parent_path());
        write();
    } catch (const Error&) {
        const std::scoped_lock lock(folders);
        for (const Path& folder : made) {
            rmdir(folder.c_str());
        }
        throw;
    }
}

std::vector<std::string> save_with_losses(const Path& path, const Graph& graph, const WriteOptions& options) {
    std::vector<std::string> lost;
    in_its_folder(path, [&] { lost = save_graph(path, graph, options); });
    std::ranges::move(losses(path, graph, options), std::back_inserter(lost));
    return lost;
}

void save_and_warn(const Path& path, const Graph& graph, const WriteOptions& options) {
    for (const std::string& loss : save_with_losses(path, graph, options)) {
        warn(path.string() + ": " + loss);
    }
}

bool for_each_file(const std::vector<Path>& files, int threads, const std::function<void(int)>& work) {
    std::atomic<bool> all_good = true;
    std::atomic<int> finished = 0;
    for_each_index(static_cast<int>(files.size()), threads, [&](int index) {
        try {
            work(index);
        } catch (const Error& error) {
            complain(error.what());
            all_good = false;
        } catch (const std::bad_alloc&) {
            complain(files[index].string() + ": there is not enough memory");
            all_good = false;
        }
        show_progress(++finished / static_cast<double>(files.size()), "");
    });
    hide_progress();
    return all_good;
}

Sampler::Sampler(const Sampling& options)
    : denoiser(load_model(options.model), options.device, options.threads),
      rules(options.rules.empty() ? denoiser.model().rules : load_rules(options.rules)) {}

} // namespace ramify::cli
