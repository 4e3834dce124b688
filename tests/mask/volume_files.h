#pragma once

#include "core/io/volume/byte_stream.h"
#include "core/mask/mask.h"
#include "core/model/random.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <bit>
#include <sstream>

// Volume files written from the formats' specifications, and not by the code under test.
namespace ramify::test {

template <class T>
std::string bytes_of(double number, bool big_endian) {
    auto bytes = std::bit_cast<std::array<char, sizeof(T)>>(static_cast<T>(number));
    if (big_endian) {
        std::ranges::reverse(bytes);
    }
    return {bytes.begin(), bytes.end()};
}

struct StoredType {
    int nifti;
    const char* nrrd;
    std::string (*bytes)(double, bool);
};

inline const std::array<StoredType, 10> stored_types{{{2, "uchar", bytes_of<std::uint8_t>},
                                                      {256, "signed char", bytes_of<std::int8_t>},
                                                      {4, "short", bytes_of<std::int16_t>},
                                                      {512, "unsigned short", bytes_of<std::uint16_t>},
                                                      {8, "int32", bytes_of<std::int32_t>},
                                                      {768, "uint", bytes_of<std::uint32_t>},
                                                      {1024, "long long int", bytes_of<std::int64_t>},
                                                      {1280, "uint64_t", bytes_of<std::uint64_t>},
                                                      {16, "float", bytes_of<float>},
                                                      {64, "double", bytes_of<double>}}};

inline std::string gzipped(std::string_view bytes) {
    ByteWriter writer(true);
    writer.write(bytes);
    return std::move(writer).finish();
}

/// A small volume, and one of the many ways to store it.
struct Volume {
    Voxel size{3, 2, 2};
    std::vector<double> values{0, 1, 1, 0, 0, 2, 0, 0, 0, 3, 0, 0};
    Eigen::Quaterniond turn = Eigen::Quaterniond::Identity(); ///< In RAS, like the origin.
    Vec3 spacing{0.5, 0.75, 2};                               ///< The last is negative in a mirrored grid.
    Vec3 origin{10, -20, 30};
    StoredType type = stored_types[0];
    bool big_endian = false;

    static Volume draw(Random& random) {
        Volume volume{
            .size = {1 + random.below(9), 1 + random.below(5), 1 + random.below(4)},
            .values = {},
            .turn = Eigen::Quaterniond{1, random.normal(), random.normal(), random.normal()}.normalized(),
            .spacing = {random.uniform(0.2, 2), random.uniform(0.2, 2), random.chance(0.5) ? 1.5 : -1.5},
            .origin = 100 * random.normal3().cast<double>(),
            .type = stored_types[random.below(stored_types.size())],
            .big_endian = random.chance(0.5)};
        volume.values.resize(volume.size.prod());
        std::ranges::generate(volume.values, [&] { return random.chance(0.5) ? 0 : 1 + random.below(3); });
        volume.values[random.below(volume.values.size())] = 60;
        return volume;
    }

    Eigen::Matrix3d axes() const { return turn.matrix() * Eigen::Scaling(spacing); }

    std::string voxels(double scale = 1, double shift = 0) const {
        std::string bytes;
        for (const double value : values) {
            bytes += type.bytes(scale * value + shift, big_endian);
        }
        return bytes;
    }

    bool is_held_by(const Mask& mask) const {
        const Vec3 to_ras(-1, -1, 1);
        for (int i = 0; i < size.prod(); ++i) {
            const Voxel voxel(i % size.x(), i / size.x() % size.y(), i / size.x() / size.y());
            const Vec3 place = to_ras.cwiseProduct(mask.grid.position(voxel.cast<double>()));
            if (mask.at(voxel).value_or(0) != values[i] ||
                (place - origin - axes() * voxel.cast<double>()).norm() > 1e-3) {
                return false;
            }
        }
        return mask.grid.size == size && mask.grid.space == "LPS";
    }
};

struct NiftiStyle {
    bool second_version = false;
    bool sform = true; ///< If so, the qform is a decoy.
    bool scaled = false;
    bool micrometres = false;
    int dimensions = 3;
    int extension = 0; ///< In bytes.
};

inline std::string nifti_file(const Volume& volume, const NiftiStyle& style = {}) {
    const bool two = style.second_version;
    std::string file((two ? 544 : 352) + style.extension, '\0');
    const auto put = [&](int offset, auto bytes, std::initializer_list<double> numbers) {
        for (const double number : numbers) {
            const std::string stored = bytes(number, volume.big_endian);
            file.replace(offset, stored.size(), stored);
            offset += static_cast<int>(stored.size());
        }
    };
    const auto real = two ? bytes_of<double> : bytes_of<float>;
    const double unit = style.micrometres ? 1000 : 1;
    const Vec3 size = volume.size.cast<double>();
    const Vec3 step = unit * volume.spacing;
    const Vec3 origin = unit * volume.origin;
    const Vec3 decoy = style.sform ? Vec3::Zero() : origin;
    const Eigen::Matrix3d axes = unit * volume.axes();
    put(0, bytes_of<std::int32_t>, {two ? 540.0 : 348.0});
    file.replace(two ? 4 : 344, 3, two ? "n+2" : "n+1");
    put(two ? 16 : 40, two ? bytes_of<std::int64_t> : bytes_of<std::int16_t>,
        {1.0 * style.dimensions, size.x(), size.y(), size.z(), 1, 1});
    put(two ? 12 : 70, bytes_of<std::int16_t>, {1.0 * volume.type.nifti});
    put(two ? 104 : 76, real, {step.z() < 0 ? -1.0 : 1.0, step.x(), step.y(), std::abs(step.z())});
    put(two ? 168 : 108, two ? bytes_of<std::int64_t> : bytes_of<float>, {1.0 * file.size()});
    put(two ? 176 : 112, real, {0.5 * style.scaled, -2.0 * style.scaled});
    put(two ? 500 : 123, two ? bytes_of<std::int32_t> : bytes_of<std::int8_t>,
        {style.micrometres ? 11.0 : 10.0});
    put(two ? 344 : 252, two ? bytes_of<std::int32_t> : bytes_of<std::int16_t>, {1, style.sform ? 2.0 : 0});
    put(two ? 352 : 256, real,
        {volume.turn.x(), volume.turn.y(), volume.turn.z(), decoy.x(), decoy.y(), decoy.z()});
    for (int row = 0; row < 3 && style.sform; ++row) {
        put(two ? 400 + 32 * row : 280 + 16 * row, real,
            {axes(row, 0), axes(row, 1), axes(row, 2), origin[row]});
    }
    return file + (style.scaled ? volume.voxels(2, 4) : volume.voxels());
}

/// Without the empty line that ends it. `space` is RAS, LAS or LPS.
inline std::string nrrd_header(const Volume& volume, const std::string& encoding,
                               const std::string& space = "RAS") {
    const Vec3 signs(space[0] == 'R' ? 1 : -1, space[1] == 'A' ? 1 : -1, 1);
    const Eigen::IOFormat vector(12, Eigen::DontAlignCols, ",", ",", "", "", "(", ")");
    std::ostringstream text;
    text << "NRRD0004\n# A comment: with a colon\ntype: " << volume.type.nrrd
         << "\ndimension: 3\nspace: " << space << "\nsizes: " << volume.size.transpose()
         << "\nspace directions:";
    for (int axis = 0; axis < 3; ++axis) {
        text << ' ' << Vec3(signs.cwiseProduct(volume.axes().col(axis))).format(vector);
    }
    text << "\nendian: " << (volume.big_endian ? "big" : "little") << "\nencoding: " << encoding
         << "\nspace origin: " << Vec3(signs.cwiseProduct(volume.origin)).format(vector)
         << "\nnote:=any: text\n";
    return text.str();
}

inline std::string nrrd_voxels(const Volume& volume, const std::string& encoding) {
    std::string text;
    for (std::size_t i = 0; i < volume.values.size(); ++i) {
        text += std::to_string(static_cast<int>(volume.values[i])) + (i % 4 == 3 ? "\n" : "  ");
    }
    return encoding == "ascii" ? text : (encoding == "raw" ? volume.voxels() : gzipped(volume.voxels()));
}

inline std::string nrrd_file(const Volume& volume, const std::string& encoding,
                             const std::string& space = "RAS") {
    return nrrd_header(volume, encoding, space) + "\n" + nrrd_voxels(volume, encoding);
}

} // namespace ramify::test
