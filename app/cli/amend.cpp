#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "core/graph/parallel.h"
#include "core/io/volume/mask_file.h"
#include "core/mask/mend.h"
#include "core/sampling/repair.h"

#include <iostream>
#include <semaphore>

// The commands that read graphs, add to them and write them again.
namespace ramify::cli {
namespace {

struct Amended : Sample {
    std::string news;
    std::string beyond_links; ///< What else was done, which a mask does not take over.
};

using Amendment = std::function<Amended(const Sampler&, const Graph&)>;

/// What a command does with a mask.
enum class Masks {
    redrawn,         ///< A mask that it writes is drawn from the graph.
    mended,          ///< A mask that it writes is the old one, with the links drawn in.
    mended_in_folder ///< The same, and a folder of masks gives a folder of masks.
};

/// Other formats become GraphML, and keep their own ending too so that no two names collide.
Path name_in_folder(const Path& file, Masks masks) {
    return can_save_as(file) || (masks == Masks::mended_in_folder && is_mask_file(file))
               ? file.filename()
               : Path(file.filename().string() + ".graphml");
}

/// Returns what the command says of it.
std::string write_mended(const Path& file, const Path& target, const Mask& mask, const MaskOptions& options,
                         const Amended& amended, const RuleSet& rules) {
    Mask added = voxels_of_links(mask, amended.graph, rules);
    const std::int64_t drawn = added.voxel_count();
    if (!options.values.empty()) {
        added = without(added, read_mask(file)); // Other structures keep their voxels.
    }
    in_its_folder(target, [&] { rewrite_mask(file, target, added); });
    const auto links = std::ranges::count_if(amended.graph.edges,
                                             [](const Edge& edge) { return edge.confidence.has_value(); });
    if (const std::int64_t crossed = drawn - added.voxel_count(); crossed > 0) {
        warn(target.string() + ": the links pass through " + counted(crossed, "voxel") +
             " of other values, which are kept");
    }
    return "drew " + counted(links, "link") + ", " + counted(added.voxel_count(), "voxel") + " in all" +
           (amended.beyond_links.empty() ? ""
                                         : "; only in the graph, not in the mask: " + amended.beyond_links);
}

std::string write_graph(const Path& target, const Amended& amended, const WriteOptions& options) {
    save_and_warn(target, amended.graph, options);
    const std::vector<Violation> unmet = check(amended.graph, *options.rules);
    return unmet.empty() ? amended.news
                         : amended.news + "; " + counted(unmet.size(), "problem") +
                               " left, such as: " + describe(amended.graph, unmet[0]);
}

Status amend(const Amend& command, Masks masks, const Amendment& amendment) {
    const std::vector<Path> files = input_files(command.in);
    const Sampler sampler(command);
    const bool into_folder = is_folder(command.in) || is_folder(command.out);
    std::vector<std::string> reports(files.size());
    // A GPU has hundreds of callers, and so many masks at once would not fit in memory.
    std::counting_semaphore readers(command.threads > 0 ? command.threads : core_count());
    const bool all_good =
        for_each_file(files, sampler.denoiser.networks().callers(command.threads), [&](int index) {
            const Path& file = files[index];
            const Path target = into_folder ? command.out / name_in_folder(file, masks) : Path(command.out);
            const bool mends =
                format_to_write(target).is_volume() && is_mask_file(file) && masks != Masks::redrawn;
            if (!mends) {
                refuse_to_degrade(file, target);
            }
            const LoadedGraph loaded = [&] {
                readers.acquire();
                const std::shared_ptr<void> turn(nullptr, [&](void*) { readers.release(); });
                return load_graph(file, {sampler.rules, command.mask});
            }();
            std::ranges::for_each(loaded.warnings, warn);
            const Amended amended = amendment(sampler, loaded.graph);
            const std::string news =
                mends ? write_mended(file, target, *loaded.mask, command.mask, amended, sampler.rules)
                      : write_graph(target, amended,
                                    {.rules = sampler.rules, .like = loaded.mask ? file : Path()});
            for (const std::string& warning : amended.warnings) {
                warn(file.string() + ": " + warning);
            }
            reports[index] = target.string() + ": " + news + '\n';
        });
    for (const std::string& report : reports) {
        std::cout << report;
    }
    return all_good ? done : bad_input;
}

} // namespace

Status Complete::run() const {
    return amend(*this, Masks::mended, [&](const Sampler& sampler, const Graph& graph) {
        Sample sample = complete(sampler.denoiser, sampler.rules, graph, options);
        const std::size_t splits = sample.graph.nodes.size() - graph.nodes.size();
        std::string news =
            "added " + counted(sample.graph.edges.size() - graph.edges.size() - splits, "link");
        if (splits > 0) {
            news += ", " + std::to_string(splits) + " of them partway along an edge";
        }
        return Amended{std::move(sample), news};
    });
}

Status Repair::run() const {
    return amend(*this, Masks::mended_in_folder, [&](const Sampler& sampler, const Graph& graph) {
        ramify::Repair repaired = repair(sampler.denoiser, sampler.rules, graph, options);
        std::string news = describe(repaired);
        // The labels of a binary mask's graph are all the repair's own.
        const ramify::Repair rest{.relabelled = repaired.labelled > 0 ? 0 : repaired.relabelled,
                                  .deleted = repaired.deleted,
                                  .dropped = repaired.dropped};
        return Amended{std::move(repaired), std::move(news),
                       rest.relabelled + rest.deleted + rest.dropped > 0 ? describe(rest) : ""};
    });
}

Status Label::run() const {
    return amend(*this, Masks::redrawn, [](const Sampler& sampler, const Graph& graph) {
        Sample sample = label(sampler.denoiser, sampler.rules, graph);
        std::size_t labelled = 0;
        for (int e = 0; e < graph.edge_count(); ++e) {
            labelled += graph.edges[e].label == sample.graph.edges[e].label ? 0 : 1;
        }
        return Amended{std::move(sample), "labelled " + counted(labelled, "edge")};
    });
}

} // namespace ramify::cli
