#pragma once

#include "core/io/formats.h"
#include "core/mask/mask_options.h"
#include "core/rules/rule_set.h"

#include <memory>
#include <stop_token>

namespace ramify {

struct Mask;

struct LoadedGraph {
    Graph graph;
    std::vector<std::string> warnings; ///< What the file holds that the graph does not. Each names the file.
    std::shared_ptr<const Mask> mask;  ///< What the graph was made from, if the file is a volume.
};

struct ReadOptions {
    /// Labels that these rules know, in any letter case or by number, get the rules' name. Others are kept,
    /// with a warning.
    std::optional<RuleSet> rules;
    MaskOptions mask;
    std::stop_token stop; ///< Makes a long read throw Cancelled.
};

struct WriteOptions {
    std::optional<RuleSet> rules; ///< Gives labels their numbers, in the formats that hold numbers.
    std::optional<Vec3> spacing;  ///< Of a volume's voxels, in mm.
    Path like;                    ///< An image whose grid a volume gets, in place of a spacing.
};

/// Reads a graph in the format that the extension names. Throws Error with the file, the line and the cause.
LoadedGraph load_graph(const Path& path, const ReadOptions& options = {});

/// Reads several files into one graph. Curves and polylines are joined where they share a point.
LoadedGraph load_graphs(const std::vector<Path>& paths, const ReadOptions& options = {});

/// Writes a graph, whole or not at all, in the format that the extension names. Returns what only the writing
/// showed to be lost, such as tubes outside a volume. Throws Error.
std::vector<std::string> save_graph(const Path& path, const Graph& graph, const WriteOptions& options = {});

/// What save_graph() would not keep of this graph, as sentences without the file's name.
std::vector<std::string> losses(const Path& path, const Graph& graph, const WriteOptions& options = {});

} // namespace ramify
