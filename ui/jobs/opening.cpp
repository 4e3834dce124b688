#include "ui/jobs/opening.h"

#include "core/io/graph_file.h"
#include "core/mask/trace.h"
#include "ui/document/mask_surfaces.h"
#include "ui/jobs/best_setup.h"
#include "ui/text.h"

#include <algorithm>

namespace ramify {
namespace {

Content content_of(Graph graph, const std::vector<Path>& files, Setup setup) {
    const Path file = files.size() == 1 ? std::filesystem::absolute(files[0]) : Path();
    return fresh_content(std::move(graph), name_for(files), file, std::move(setup));
}

} // namespace

QString name_for(const std::vector<Path>& files) {
    const QString first = qstr(files.front().filename().string());
    return files.size() == 1 ? first : first + " and " + QString::number(files.size() - 1) + " more";
}

Opened open_graphs(const std::vector<Path>& files, const Setup& current, const std::stop_token& stop) {
    // Without rules, labels stay as the file spells them, and Save writes them back so.
    LoadedGraph loaded = load_graphs(files, {.stop = stop});
    Setup setup = best_setup(loaded.graph, current);
    if (std::ranges::any_of(
            files, [](const Path& file) { return format_of(file)->kind == Format::Kind::markups; })) {
        loaded = load_graphs(files, {.rules = setup.rules, .stop = stop}); // A curve's name may be its label.
    }
    return {content_of(std::move(loaded.graph), files, std::move(setup)), std::move(loaded.warnings)};
}

Opened open_mask(const Path& file, const Mask& whole, const MaskOptions& options, const Setup& current,
                 const std::stop_token& stop) {
    const Mask mask = selected(whole, options);
    // The rules name the values and say whether loops can be real, but it takes a graph to choose them.
    const Setup setup = best_setup(graph_of(mask, {}, options, stop), current);
    Content content = content_of(graph_of(mask, setup.rules, options, stop), {file}, setup);
    content.source->volume = content.source->file;
    content.source->mask =
        std::make_shared<MaskSurfaces>(surface_of(mask, 15'000, stop), surface_of(mask, 120'000, stop));
    return {std::move(content)};
}

} // namespace ramify
