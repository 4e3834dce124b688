#include "core/io/volume/mask_file.h"

#include "core/graph/error.h"
#include "core/io/draft.h"
#include "core/io/volume/nifti.h"
#include "core/io/volume/nrrd.h"
#include "core/io/volume/voxels.h"

#include <boost/algorithm/string/predicate.hpp>

#include <fstream>
#include <sstream>

namespace ramify {
namespace {

bool ends_in(const Path& path, std::string_view ending) {
    return boost::iends_with(path.filename().string(), ending, std::locale::classic());
}

bool is_nifti_name(const Path& path) {
    return ends_in(path, ".nii") || ends_in(path, ".nii.gz");
}

std::ifstream open_file(const Path& path) {
    std::error_code error;
    std::ignore = std::filesystem::file_size(path, error); // It fails on folders, pipes and devices.
    std::ifstream stream;
    if (!error) {
        stream.open(path, std::ios::binary);
        error.assign(stream ? 0 : errno, std::generic_category());
    }
    if (error) {
        throw Error("cannot read: " + error.message());
    }
    return stream;
}

/// Puts the file's name before the cause of any Error.
auto naming(const std::string& name, const auto& work) {
    try {
        return work();
    } catch (const Error& error) {
        const std::string_view cause = error.what();
        constexpr std::string_view line = "line ";
        throw Error(name + (cause.starts_with(line) ? ":" + std::string(cause.substr(line.size()))
                                                    : ": " + std::string(cause)));
    }
}

/// A file of either format, told by its content and read up to its first voxel.
class Volume {
public:
    /// `path` is where the stream is from, if it is a file.
    Volume(std::istream& stream, const std::optional<Path>& path) {
        if (stream.peek() == 'N') {
            nrrd = read_nrrd_header(stream);
            layout = nrrd->layout;
            find_voxels(nrrd->data_file.empty() ? stream : open_data_file(path));
        } else {
            reader.emplace(stream, stream.peek() == 0x1f);
            NiftiHeader header = read_nifti_header(*reader);
            layout = std::move(header.layout);
            lead = std::move(header.bytes);
        }
    }

    Layout layout;
    std::optional<NrrdHeader> nrrd;
    std::optional<ByteReader> reader;
    std::string skipped; ///< What lies between an NRRD header and the start of `reader`.
    std::string lead;    ///< What `reader` gave before the voxels.

private:
    std::istream& open_data_file(const std::optional<Path>& header) {
        if (!header) {
            throw Error("the voxels are in another file");
        }
        data_file_ = naming("its data file " + nrrd->data_file,
                            [&] { return open_file(header->parent_path() / nrrd->data_file); });
        return data_file_;
    }

    void find_voxels(std::istream& stream) {
        std::string line;
        for (std::int64_t count = 0; count < nrrd->line_skip && std::getline(stream, line); ++count) {
            skipped += line + '\n';
        }
        std::int64_t skip = nrrd->byte_skip;
        if (skip < 0) {
            const std::streampos here = stream.tellg();
            const std::int64_t left = stream.seekg(0, std::ios::end).tellg() - here;
            stream.seekg(here);
            const std::int64_t voxels = layout.grid.size.cast<std::int64_t>().prod();
            skip = std::max<std::int64_t>(0, left - voxels * layout.layers * layout.type.bytes);
        }
        lead = reader.emplace(stream, nrrd->gzip).take(skip);
    }

    std::ifstream data_file_;
};

auto with_volume(const Path& path, const auto& work) {
    return naming(path.string(), [&] {
        std::ifstream stream = open_file(path);
        Volume volume(stream, path);
        return work(volume);
    });
}

/// The ending that a copy of the volume must have, if `path` lacks it.
std::string_view missing_ending(const Volume& volume, const Path& path) {
    if (!volume.nrrd) {
        return is_nifti_name(path) ? "" : ".nii or .nii.gz";
    }
    const std::string_view ending = volume.nrrd->data_file.empty() ? ".nrrd" : ".nhdr";
    return ends_in(path, ending) ? "" : ending;
}

} // namespace

bool is_mask_file(const Path& path) {
    return is_nifti_name(path) || ends_in(path, ".nrrd") || ends_in(path, ".nhdr");
}

Mask read_mask(const Path& path, const MaskOptions& options, const std::stop_token& stop) {
    return with_volume(
        path, [&](Volume& volume) { return read_voxels(*volume.reader, volume.layout, options, stop); });
}

Mask parse_mask(std::string_view bytes, const std::string& name, const MaskOptions& options) {
    return naming(name, [&] {
        std::istringstream stream{std::string(bytes)};
        Volume volume(stream, {});
        return read_voxels(*volume.reader, volume.layout, options, {});
    });
}

Grid read_grid(const Path& path) {
    return with_volume(path, [](const Volume& volume) { return volume.layout.grid; });
}

void save_mask(const Path& path, const Mask& mask) {
    write_file(path, naming(path.string(), [&] {
                   const bool nifti = is_nifti_name(path);
                   if (!nifti && !ends_in(path, ".nrrd")) {
                       throw Error("unknown format; Ramify writes volumes as .nii, .nii.gz and .nrrd");
                   }
                   const NumberType type = type_for(mask);
                   ByteWriter writer(!ends_in(path, ".nii"));
                   writer.write(nifti ? nifti_header_for(mask, type) : "");
                   write_voxels(mask, type, writer);
                   std::string content = std::move(writer).finish();
                   return nifti ? std::move(content) : nrrd_header_for(mask, type) + content;
               }));
}

void rewrite_mask(const Path& from, const Path& to, const Mask& added) {
    std::optional<NrrdHeader> nrrd;
    std::string content = with_volume(from, [&](Volume& volume) {
        if (const std::string_view ending = missing_ending(volume, to); !ending.empty()) {
            throw Error("to keep its header, " + to.string() + " must end in " + std::string(ending));
        }
        if (volume.layout.grid.size != added.grid.size || !volume.layout.why_no_mask.empty()) {
            throw Error("the file has changed since it was read");
        }
        nrrd = volume.nrrd;
        ByteWriter writer(nrrd ? nrrd->gzip : ends_in(to, ".gz"));
        writer.write(volume.lead);
        copy_voxels(*volume.reader, volume.layout, added, writer);
        return std::move(writer).finish().insert(0, volume.skipped);
    });
    if (nrrd && !nrrd->data_file.empty()) {
        const bool is_text = nrrd->layout.type.kind == NumberType::Kind::text;
        const Path data = Path(to).replace_extension(nrrd->gzip ? ".raw.gz" : (is_text ? ".txt" : ".raw"));
        Draft voxels(data, content);
        Draft header(
            to, nrrd->text.replace(nrrd->data_file_at, nrrd->data_file.size(), data.filename().string()));
        voxels.commit();
        header.commit();
    } else {
        write_file(to, content.insert(0, nrrd ? nrrd->text : ""));
    }
}

} // namespace ramify
