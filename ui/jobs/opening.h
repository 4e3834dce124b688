#pragma once

#include "core/mask/mask_options.h"
#include "ui/document/document.h"

#include <stop_token>

// From files to a document's content, with the setup that suits it. For a background thread; all throw Error.
namespace ramify {

struct Mask;

struct Opened {
    Content content;
    std::vector<std::string> warnings;
};

/// "scan.nii.gz", or "left.mrk.json and 2 more".
QString name_for(const std::vector<Path>& files);

Opened open_graphs(const std::vector<Path>& files, const Setup& current, const std::stop_token& stop);

/// `whole` is what `file` holds.
Opened open_mask(const Path& file, const Mask& whole, const MaskOptions& options, const Setup& current,
                 const std::stop_token& stop);

} // namespace ramify
