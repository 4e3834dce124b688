#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "core/sampling/repair.h"

#include <iostream>

// The commands that read graphs, add to them and write them again.
namespace ramify::cli {
namespace {

/// Returns the new graph, and says what is new in it.
using Amendment = std::function<std::pair<Sample, std::string>(const Sampler&, const Graph&)>;

/// Other formats become GraphML, and keep their own ending too so that no two names collide.
Path name_in_folder(const Path& file) {
    return can_save_as(file) ? file.filename() : Path(file.filename().string() + ".graphml");
}

Status amend(const Amend& command, const Amendment& amendment) {
    const std::vector<Path> files = input_files(command.in);
    const Sampler sampler(command);
    const bool into_folder = is_folder(command.in) || is_folder(command.out);
    std::vector<std::string> reports(files.size());
    const bool all_good =
        for_each_file(files, sampler.denoiser.networks().callers(command.threads), [&](int index) {
            const Path& file = files[index];
            const auto [sample, news] =
                amendment(sampler, load_and_warn(file, {sampler.rules, command.mask}));
            const Path target = into_folder ? command.out / name_in_folder(file) : Path(command.out);
            save_and_warn(target, sample.graph, {.rules = sampler.rules});
            for (const std::string& warning : sample.warnings) {
                warn(file.string() + ": " + warning);
            }
            std::string& report = reports[index];
            report = target.string() + ": " + news;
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

} // namespace

Status Complete::run() const {
    return amend(*this, [&](const Sampler& sampler, const Graph& graph) {
        Sample sample = complete(sampler.denoiser, sampler.rules, graph, options);
        const std::size_t splits = sample.graph.nodes.size() - graph.nodes.size();
        std::string news =
            "added " + counted(sample.graph.edges.size() - graph.edges.size() - splits, "link");
        if (splits > 0) {
            news += ", " + std::to_string(splits) + " of them partway along an edge";
        }
        return std::pair{std::move(sample), news};
    });
}

Status Repair::run() const {
    return amend(*this, [&](const Sampler& sampler, const Graph& graph) {
        ramify::Repair repaired = repair(sampler.denoiser, sampler.rules, graph, options);
        std::string news = describe(repaired);
        return std::pair<Sample, std::string>{std::move(repaired), std::move(news)};
    });
}

Status Label::run() const {
    return amend(*this, [](const Sampler& sampler, const Graph& graph) {
        Sample sample = label(sampler.denoiser, sampler.rules, graph);
        std::size_t labelled = 0;
        for (int e = 0; e < graph.edge_count(); ++e) {
            labelled += graph.edges[e].label == sample.graph.edges[e].label ? 0 : 1;
        }
        return std::pair{std::move(sample), "labelled " + counted(labelled, "edge")};
    });
}

} // namespace ramify::cli
