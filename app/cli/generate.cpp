#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "core/graph/parallel.h"

namespace ramify::cli {

Status Generate::run() const {
    const Sampler sampler(*this);

    std::mutex mutex;
    std::set<std::string> warned;
    int finished = 0;
    for_each_index(count, sampler.denoiser.networks().callers(threads), [&](int i) {
        GenerateOptions own = options;
        own.index += i;
        const Sample sample = generate(sampler.denoiser, sampler.rules, own);
        const Path path = Path(out) / (sample_file_name(own.seed, own.index) + ".graphml");
        make_folder(out);
        save_graph(path, sample.graph);
        const std::scoped_lock lock(mutex);
        for (const std::string& warning : sample.warnings) {
            if (warned.insert(warning).second) {
                warn(path.string() + ": " + warning);
            }
        }
        show_progress(static_cast<double>(++finished) / count, "");
    });
    hide_progress();
    const Json manifest{{"ramify", RAMIFY_VERSION},
                        {"command", command_line},
                        {"model", model},
                        {"seed", options.seed},
                        {"first", options.index},
                        {"count", count},
                        {"variant", {{"with", options.variant.with}, {"without", options.variant.without}}},
                        {"device", sampler.denoiser.device_name()}};
    write_file(Path(out) / ("manifest_" + sample_file_name(options.seed, options.index) + ".json"),
               to_text(manifest, 2) + "\n");
    std::cout << counted(count, "graph") << " in " << out << ", made on the "
              << sampler.denoiser.device_name() << '\n';
    return done;
}

} // namespace ramify::cli
