#include "app/cli/batch.h"

#include "app/cli/console.h"
#include "core/graph/error.h"
#include "core/io/rule_file.h"
#include "core/sampling/parallel.h"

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

std::vector<std::string> save_with_losses(const Path& path, const Graph& graph, const WriteOptions& options) {
    format_to_write(path); // A name that is refused must not leave a folder behind.
    make_folder(path.parent_path());
    std::vector<std::string> lost = save_graph(path, graph, options);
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
    : denoiser(load_model(options.model), options.device),
      rules(options.rules.empty() ? denoiser.model().rules : load_rules(options.rules)) {}

} // namespace ramify::cli
