#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "core/sampling/sampler.h"

#include <iostream>

namespace ramify::cli {

Status Complete::run() const {
    const std::vector<Path> files = input_files(in);
    const Sampler sampler(*this);
    const bool into_folder = is_folder(in) || is_folder(out);
    std::vector<std::string> reports(files.size());
    const bool all_good = for_each_file(files, threads, [&](int index) {
        const Path& file = files[index];
        const Graph graph = load_and_warn(file);
        const Sample sample = complete(sampler.denoiser, sampler.rules, graph, {seed, resamples});
        const Path target = into_folder ? out / file.filename() : Path(out);
        make_folder(target.parent_path());
        save_graph(target, sample.graph);
        for (const std::string& warning : sample.warnings) {
            warn(file.string() + ": " + warning);
        }
        std::string& report = reports[index];
        report =
            target.string() + ": added " + counted(sample.graph.edges.size() - graph.edges.size(), "link");
        if (const std::vector<Violation> unmet = check(sample.graph, sampler.rules); !unmet.empty()) {
            report += "; " + counted(unmet.size(), "problem") +
                      " left, such as: " + describe(sample.graph, unmet[0]);
        }
        report += '\n';
    });
    for (const std::string& report : reports) {
        std::cout << report;
    }
    return all_good ? done : bad_input;
}

} // namespace ramify::cli
