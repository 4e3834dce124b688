#pragma once

#include "core/io/polylines.h"

#include <stop_token>

// VTK's own files, through the VTK library. Both functions throw Error, also if this build has no VTK.
namespace ramify {

enum class VtkDialect { xml, legacy };

Polylines parse_vtk(const std::string& bytes, VtkDialect dialect, const std::string& file_name,
                    const std::stop_token& stop = {});

/// Legacy files are binary and of version 4.2, which older programs read too.
std::string to_vtk(const Polylines& lines, VtkDialect dialect);

/// All that Ramify asks of VTK. It is a module that is loaded on first use. Its errors name no file.
struct VtkModule {
    Polylines (*read)(const std::string& bytes, VtkDialect dialect);
    std::string (*write)(const Polylines& lines, VtkDialect dialect);
};

} // namespace ramify
