#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "core/sampling/parallel.h"
#include "core/sampling/sampler.h"

#include <iostream>

namespace ramify::cli {
namespace {

/// Holds the seed and the number, so that shards and other seeds can share a folder.
std::string file_name(std::uint64_t seed, std::uint64_t index) {
    std::string number = std::to_string(index);
    number.insert(0, 5 - std::min<std::size_t>(5, number.size()), '0');
    return "seed" + std::to_string(seed) + "_" + number + ".graphml";
}

} // namespace

Status Generate::run() const {
    const Sampler sampler(*this);
    make_folder(out);
    std::mutex mutex;
    std::set<std::string> warned;
    int finished = 0;
    for_each_index(count, threads, [&](int i) {
        const Sample sample = generate(sampler.denoiser, sampler.rules, {seed, first + i, nodes, resamples});
        const Path path = Path(out) / file_name(seed, first + i);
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
    std::cout << counted(count, "graph") << " in " << out << ", made on the "
              << sampler.denoiser.device_name() << '\n';
    return done;
}

} // namespace ramify::cli
