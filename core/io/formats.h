#pragma once

#include "core/io/files.h"

#include <span>

namespace ramify {

/// A kind of file that holds a graph, or that one is made from or turned into.
struct Format {
    enum class Kind { graphml, swc, vtp, vtk, tables, markups, nifti, nrrd, stl, obj };

    Kind kind = Kind::graphml;
    std::string_view name;
    std::vector<std::string_view> extensions; ///< In lower case, with their dots. The first is the usual one.
    bool reads = false;
    bool writes = false;
    bool lossless = false; ///< Whether any graph reads back equal, so that Save may write it without asking.

    bool is_volume() const { return kind == Kind::nifti || kind == Kind::nrrd; }
};

/// Every format, GraphML first.
std::span<const Format> formats();

/// The format that the name's ending stands for, in any letter case; null if there is none.
const Format* format_of(const Path& path);

/// format_of(), for a format that Ramify reads or writes. Throws Error, which lists those, for any other.
const Format& format_to_read(const Path& path);
const Format& format_to_write(const Path& path);

/// Whether the name stands for a format that keeps everything.
bool can_save_as(const Path& path);

/// The file's name without its folder and its format's ending: "scan" for scan.nii.gz and scan_nodes.csv.
std::string base_name(const Path& path);

/// The files of nodes and of edges that a .csv name stands for: NAME.csv, NAME_nodes.csv and NAME_edges.csv
/// all mean the last two.
std::pair<Path, Path> table_files(const Path& path);

/// Whether both names lead to one file that exists, or to one pair of tables.
bool same_graph_file(const Path& a, const Path& b);

/// The name of a generated graph, without an ending. It holds the seed and the number, so that shards and
/// other seeds can share a folder.
std::string sample_file_name(std::uint64_t seed, std::uint64_t index);

/// The files in their order, without the second mention of one or the second of a pair of tables.
std::vector<Path> without_repeats(const std::vector<Path>& files);

/// The files directly in a folder that Ramify reads, sorted, with a pair of tables listed once. Throws Error
/// if there are none.
std::vector<Path> graph_files_in(const Path& folder);

} // namespace ramify
