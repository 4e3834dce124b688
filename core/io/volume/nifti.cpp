#include "core/io/volume/nifti.h"

#include "core/graph/error.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <array>
#include <sstream>

namespace ramify {
namespace {

using Kind = NumberType::Kind;

/// Where an array of numbers lies in the header.
struct Field {
    int offset;
    Kind kind;
    int bytes;
};

struct Version {
    int size;
    int magic_offset;
    std::string_view magic;
    Field dim, datatype, pixdim, vox_offset, scaling, units, form_codes, quaternion, rows;
};

constexpr Kind whole = Kind::signed_integer;
constexpr Kind real = Kind::real;
constexpr Field header_size{0, whole, 4};
constexpr Version nifti1{.size = 348,
                         .magic_offset = 344,
                         .magic = "n+1",
                         .dim = {40, whole, 2},
                         .datatype = {70, whole, 2},
                         .pixdim = {76, real, 4},
                         .vox_offset = {108, real, 4},
                         .scaling = {112, real, 4},
                         .units = {123, whole, 1},
                         .form_codes = {252, whole, 2},
                         .quaternion = {256, real, 4},
                         .rows = {280, real, 4}};
constexpr Version nifti2{.size = 540,
                         .magic_offset = 4,
                         .magic = "n+2",
                         .dim = {16, whole, 8},
                         .datatype = {12, whole, 2},
                         .pixdim = {104, real, 8},
                         .vox_offset = {168, whole, 8},
                         .scaling = {176, real, 8},
                         .units = {500, whole, 4},
                         .form_codes = {344, whole, 4},
                         .quaternion = {352, real, 8},
                         .rows = {400, real, 8}};

using Datatype = std::pair<int, NumberType>;
constexpr std::array<Datatype, 10> datatypes{{{2, {Kind::unsigned_integer, 1}},
                                              {512, {Kind::unsigned_integer, 2}},
                                              {768, {Kind::unsigned_integer, 4}},
                                              {1280, {Kind::unsigned_integer, 8}},
                                              {256, {whole, 1}},
                                              {4, {whole, 2}},
                                              {8, {whole, 4}},
                                              {1024, {whole, 8}},
                                              {16, {real, 4}},
                                              {64, {real, 8}}}};

constexpr int extension_flag_bytes = 4;
constexpr int comment_extension = 6;
constexpr int largest_header = 1 << 26;
constexpr int metres = 1;
constexpr int millimetres = 2;
constexpr int micrometres = 3;
constexpr std::string_view names_title = "Ramify label names\n";

/// NIfTI's positions are RAS. The same signs convert both ways.
const Vec3 flip(-1, -1, 1);

struct Fields {
    std::string bytes;
    bool big_endian = false;

    double get(const Field& field, int index = 0) const {
        return NumberType{field.kind, field.bytes, big_endian}.read(
            &bytes[field.offset + index * field.bytes]);
    }

    Vec3 triple(const Field& field, int first, int step = 1) const {
        return {get(field, first), get(field, first + step), get(field, first + 2 * step)};
    }

    void set(const Field& field, std::initializer_list<double> numbers, int index = 0) {
        for (const double number : numbers) {
            NumberType{field.kind, field.bytes}.write(number, &bytes[field.offset + index++ * field.bytes]);
        }
    }
};

const Version& read_fields(ByteReader& reader, Fields& fields) {
    fields.bytes = reader.take_up_to(header_size.bytes);
    for (const Version* version : {&nifti1, &nifti2}) {
        for (const bool big_endian : {false, true}) {
            fields.big_endian = big_endian;
            if (std::ssize(fields.bytes) < header_size.bytes || fields.get(header_size) != version->size) {
                continue;
            }
            fields.bytes += reader.take(version->size - header_size.bytes);
            if (fields.bytes.compare(version->magic_offset, version->magic.size(), version->magic) != 0) {
                throw Error(
                    "this is the header of an Analyze or two-file NIfTI image; save it as one .nii file");
            }
            return *version;
        }
    }
    throw Error(fields.bytes.empty() ? "the file is empty" : "this is neither a NIfTI nor an NRRD file");
}

/// The sform if there is a sound one, then the qform, then the voxel sizes alone.
Grid placement(const Fields& fields, const Version& version) {
    const int unit = static_cast<int>(fields.get(version.units)) & 7;
    const double scale = unit == metres ? 1e3 : (unit == micrometres ? 1e-3 : 1);
    const auto in_lps = [&](const Eigen::Matrix3d& axes, const Vec3& origin) {
        return Grid{.axes = scale * flip.asDiagonal() * axes, .origin = scale * flip.cwiseProduct(origin)};
    };
    const bool has_qform = fields.get(version.form_codes, 0) > 0;
    if (fields.get(version.form_codes, 1) > 0) {
        Eigen::Matrix3d axes;
        axes << fields.triple(version.rows, 0, 4), fields.triple(version.rows, 1, 4),
            fields.triple(version.rows, 2, 4);
        if (Grid grid = in_lps(axes, fields.triple(version.rows, 3, 4)); is_sound(grid) || !has_qform) {
            return grid;
        }
    }
    Vec3 spacing = fields.triple(version.pixdim, 1).cwiseAbs();
    spacing = (spacing.array() == 0).select(1, spacing);
    if (!has_qform) {
        return {.axes = (scale * spacing).asDiagonal(), .space = ""};
    }
    spacing.z() *= fields.get(version.pixdim) < 0 ? -1 : 1;
    const Vec3 turn = fields.triple(version.quaternion, 0);
    // Rounding to float leaves a half turn slightly short, which the root would magnify.
    const double rest = 1 - turn.squaredNorm();
    const Eigen::Quaterniond rotation(rest < 1e-7 ? 0 : std::sqrt(rest), turn.x(), turn.y(), turn.z());
    return in_lps(rotation.normalized().toRotationMatrix() * spacing.asDiagonal(),
                  fields.triple(version.quaternion, 3));
}

Layout layout_of(const Fields& fields, const Version& version) {
    Layout layout{.grid = placement(fields, version)};
    const double dimensions = fields.get(version.dim);
    if (dimensions < 1 || dimensions > 7) {
        throw Error("the header is damaged: it gives no number of dimensions from 1 to 7");
    }
    const auto side = [&](int axis) { return axis <= dimensions ? fields.get(version.dim, axis) : 1; };
    layout.grid.size = checked_size({side(1), side(2), side(3)});
    if (!is_sound(layout.grid)) {
        throw Error("the header is damaged: its voxel size or orientation is not usable");
    }
    if (std::max({side(4), side(5), side(6), side(7)}) > 1) {
        layout.why_no_mask = "it holds several volumes; save one of them";
    }
    const double code = fields.get(version.datatype);
    if (const auto* known = std::ranges::find(datatypes, code, &Datatype::first); known != datatypes.end()) {
        layout.type = {known->second.kind, known->second.bytes, fields.big_endian};
    } else {
        layout.why_no_mask = "its voxels are colours, complex numbers or of an unknown type (code " +
                             std::to_string(std::lround(code)) + ")";
    }
    if (const double slope = fields.get(version.scaling); std::isnormal(slope)) {
        layout.slope = slope;
        layout.intercept = std::isfinite(fields.get(version.scaling, 1)) ? fields.get(version.scaling, 1) : 0;
    }
    return layout;
}

std::map<VoxelValue, std::string> names_in(const std::string& header) {
    std::map<VoxelValue, std::string> names;
    if (const std::size_t title = header.find(names_title); title != std::string::npos) {
        std::istringstream lines(header.c_str() + title + names_title.size());
        lines.imbue(std::locale::classic());
        std::string name;
        for (VoxelValue value = 0; lines >> value && lines.ignore() && std::getline(lines, name);) {
            names[value] = name;
        }
    }
    return names;
}

void append_names(const Mask& mask, Fields& fields) {
    constexpr Field extension{nifti1.size + extension_flag_bytes, whole, 4};
    fields.bytes[nifti1.size] = 1;
    fields.bytes.append(2 * extension.bytes, '\0').append(names_title);
    for (auto [value, name] : mask.names) {
        std::ranges::replace(name, '\n', ' ');
        fields.bytes += std::to_string(value) + ' ' + name + '\n';
    }
    fields.bytes.append(16 - fields.bytes.size() % 16, '\0');
    fields.set(extension, {static_cast<double>(fields.bytes.size() - extension.offset), comment_extension});
}

void set_placement(const Grid& grid, Fields& fields) {
    const Eigen::Matrix3d axes = flip.asDiagonal() * grid.axes;
    const Vec3 origin = flip.cwiseProduct(grid.origin);
    const Vec3 spacing = grid.spacing();
    const double handedness = axes.determinant() < 0 ? -1 : 1;
    Eigen::Matrix3d rotation = axes.colwise().normalized();
    rotation.col(2) *= handedness;
    const Eigen::Quaterniond turn = Eigen::Quaterniond(rotation).normalized();
    const Vec3 half = turn.w() < 0 ? Vec3(-turn.vec()) : turn.vec();
    fields.set(nifti1.pixdim, {handedness, spacing.x(), spacing.y(), spacing.z(), 1, 1, 1, 1});
    fields.set(nifti1.quaternion, {half.x(), half.y(), half.z(), origin.x(), origin.y(), origin.z()});
    for (int row = 0; row < 3; ++row) {
        fields.set(nifti1.rows, {axes(row, 0), axes(row, 1), axes(row, 2), origin[row]}, 4 * row);
    }
    // A qform cannot hold the shear of a tilted gantry.
    const double oriented = grid.space.empty() ? 0 : 1;
    fields.set(nifti1.form_codes, {rotation.isUnitary(1e-4) ? oriented : 0, oriented});
    fields.set(nifti1.units, {millimetres});
}

} // namespace

NiftiHeader read_nifti_header(ByteReader& reader) {
    Fields fields;
    const Version& version = read_fields(reader, fields);
    Layout layout = layout_of(fields, version);
    const double offset = fields.get(version.vox_offset);
    if (!(offset >= 0 && offset <= largest_header)) {
        throw Error("the header is damaged: the voxels cannot start where it says");
    }
    fields.bytes += reader.take(std::max(static_cast<int>(offset) - version.size, extension_flag_bytes));
    layout.names = names_in(fields.bytes);
    return {std::move(layout), std::move(fields.bytes)};
}

std::string nifti_header_for(const Mask& mask, const NumberType& type) {
    const Vec3 size = mask.grid.size.cast<double>();
    if (size.maxCoeff() > INT16_MAX) {
        throw Error("NIfTI holds at most 32767 voxels a side; write .nrrd");
    }
    Fields fields{std::string(nifti1.size + extension_flag_bytes, '\0')};
    fields.bytes.replace(nifti1.magic_offset, nifti1.magic.size(), nifti1.magic);
    fields.set(header_size, {nifti1.size});
    fields.set(nifti1.dim, {3, size.x(), size.y(), size.z(), 1, 1, 1, 1});
    const double code = std::ranges::find(datatypes, type, &Datatype::second)->first;
    fields.set(nifti1.datatype, {code, 8.0 * type.bytes});
    fields.set(nifti1.scaling, {1, 0});
    set_placement(mask.grid, fields);
    if (!mask.names.empty()) {
        append_names(mask, fields);
    }
    fields.set(nifti1.vox_offset, {static_cast<double>(fields.bytes.size())});
    return fields.bytes;
}

} // namespace ramify
