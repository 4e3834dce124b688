#include "core/io/volume/nrrd.h"

#include "core/graph/error.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <array>
#include <charconv>
#include <sstream>

namespace ramify {
namespace {

using Kind = NumberType::Kind;

constexpr std::size_t largest_header = 1 << 24;
constexpr int most_layers = 255;

/// Every spelling of each type, in the form that key_of() gives.
using Spellings = std::pair<std::string_view, NumberType>;
constexpr std::array<Spellings, 10> types{{
    {" uint8 uint8_t uchar unsignedchar ", {Kind::unsigned_integer, 1}},
    {" uint16 uint16_t ushort unsignedshort unsignedshortint ", {Kind::unsigned_integer, 2}},
    {" uint32 uint32_t uint unsignedint ", {Kind::unsigned_integer, 4}},
    {" uint64 uint64_t ulonglong unsignedlonglong unsignedlonglongint ", {Kind::unsigned_integer, 8}},
    {" int8 int8_t signedchar ", {Kind::signed_integer, 1}},
    {" int16 int16_t short shortint signedshort signedshortint ", {Kind::signed_integer, 2}},
    {" int32 int32_t int signedint ", {Kind::signed_integer, 4}},
    {" int64 int64_t longlong longlongint signedlonglong signedlonglongint ", {Kind::signed_integer, 8}},
    {" float ", {Kind::real, 4}},
    {" double ", {Kind::real, 8}},
}};

/// NRRD ignores letter case, and allows "data file" and "datafile" alike.
std::string key_of(std::string_view text) {
    std::string key;
    for (const char letter : text) {
        if (letter != ' ' && letter != '\t') {
            key += std::tolower(letter, std::locale::classic());
        }
    }
    return key;
}

bool is_among(std::string_view word, std::string_view words) {
    return words.find(' ' + key_of(word) + ' ') != std::string_view::npos;
}

std::vector<std::string_view> words_of(std::string_view text) {
    constexpr std::string_view separators = " \t(),\"";
    std::vector<std::string_view> words;
    for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
        at += words.emplace_back(text.substr(at, text.find_first_of(separators, at) - at)).size();
    }
    return words;
}

struct Field {
    std::string value;
    int line = 0;
    std::size_t at = 0;

    [[noreturn]] void fail(const std::string& cause) const {
        throw Error("line " + std::to_string(line) + ": " + cause);
    }

    /// All the numbers, whatever their brackets, and without the "none" of an axis that is not in space.
    std::vector<double> numbers(std::size_t count) const {
        std::vector<double> numbers;
        for (const std::string_view word : words_of(value)) {
            if (key_of(word) == "none") {
                continue;
            }
            const auto [end, error] =
                std::from_chars(word.begin() + (word[0] == '+' ? 1 : 0), word.end(), numbers.emplace_back());
            if (error != std::errc{} || end != word.end()) {
                fail("\"" + std::string(word.substr(0, 20)) + "\" is not a number");
            }
        }
        if (numbers.size() != count) {
            fail("expected " + std::to_string(count) + " numbers, found " + std::to_string(numbers.size()));
        }
        return numbers;
    }

    std::int64_t whole(std::int64_t least, std::int64_t most) const {
        const double number = numbers(1)[0];
        if (!(number >= least && number <= most) || number != std::floor(number)) {
            fail("expected a whole number from " + std::to_string(least) + " to " + std::to_string(most));
        }
        return static_cast<std::int64_t>(number);
    }
};

class Parser {
public:
    explicit Parser(std::istream& stream) {
        std::size_t start = 0;
        for (int line = 1; read_line(stream); ++line, start = header_.text.size()) {
            std::string_view text = std::string_view(header_.text).substr(start);
            text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
            if (line == 1 && !text.starts_with("NRRD")) {
                throw Error("this is neither a NIfTI nor an NRRD file");
            }
            if (text.empty()) {
                break;
            }
            if (line > 1 && text[0] != '#') {
                add_field(text, line, start);
            }
        }
    }

    NrrdHeader parse() && {
        read_sizes();
        read_encoding();
        read_placement();
        read_segments();
        return std::move(header_);
    }

private:
    bool read_line(std::istream& stream) {
        const std::size_t start = header_.text.size();
        for (char letter = 0; letter != '\n' && stream.get(letter);) {
            header_.text += letter;
            if (header_.text.size() > largest_header) {
                throw Error("the header does not end within 16 MB");
            }
        }
        return header_.text.size() > start;
    }

    void add_field(std::string_view text, int line, std::size_t start) {
        const std::size_t colon = text.find(':');
        if (colon == std::string_view::npos) {
            Field{.line = line}.fail("expected \"field: value\", or an empty line before the voxels");
        }
        const bool is_pair = text.substr(colon).starts_with(":=");
        const std::size_t at =
            std::min(text.find_first_not_of(" \t", colon + (is_pair ? 2 : 1)), text.size());
        const Field field{std::string(text.substr(at)), line, start + at};
        const std::string key = key_of(text.substr(0, colon)) + (is_pair ? "=" : "");
        if (key == "datafile" &&
            (field.value.starts_with("LIST") ||
             (field.value.find('%') != std::string::npos && words_of(field.value).size() > 3))) {
            field.fail("voxels in several files are not supported; save the mask as one file");
        }
        if (!fields_.try_emplace(key, field).second && !is_pair) {
            field.fail("this field was given before");
        }
    }

    const Field* find(const std::string& name) const {
        const auto found = fields_.find(key_of(name));
        return found == fields_.end() ? nullptr : &found->second;
    }

    const Field& require(const std::string& name) const {
        if (const Field* field = find(name)) {
            return *field;
        }
        throw Error("the header has no \"" + name + "\" field");
    }

    void read_sizes() {
        dimension_ = static_cast<int>(require("dimension").whole(2, 4));
        const Field& field = require("sizes");
        std::vector<double> sizes = field.numbers(dimension_);
        if (!std::ranges::all_of(sizes, [](double size) { return size >= 1 && size == std::floor(size); })) {
            field.fail("sizes are whole numbers from 1 up");
        }
        if (dimension_ == 4) {
            // The axis that is not in space comes first in Slicer's segmentations, and last in a time series.
            const Field* directions = find("space directions");
            first_axis_ = (directions ? key_of(directions->value).starts_with("none") : sizes[3] > 1) ? 1 : 0;
            const double volumes = sizes[first_axis_ == 1 ? 0 : 3];
            if (first_axis_ == 1 && volumes <= most_layers && find("Segment0_ID=")) {
                header_.layout.layers = static_cast<int>(volumes);
            } else if (volumes > 1) {
                header_.layout.why_no_mask = "it holds several volumes or colours; save one of them";
            }
        }
        sizes.push_back(1);
        try {
            header_.layout.grid.size = checked_size(Vec3(&sizes[first_axis_]));
        } catch (const Error& error) {
            field.fail(error.what());
        }
    }

    void read_encoding() {
        const Field& type = require("type");
        const auto* known = std::ranges::find_if(
            types, [&](const Spellings& each) { return is_among(type.value, each.first); });
        if (known == types.end()) {
            type.fail("unknown voxel type");
        }
        NumberType& stored = header_.layout.type;
        stored = known->second;
        const Field& encoding = require("encoding");
        header_.gzip = is_among(encoding.value, " gzip gz ");
        if (is_among(encoding.value, " ascii text txt ")) {
            stored.kind = Kind::text;
        } else if (!header_.gzip && !is_among(encoding.value, " raw ")) {
            encoding.fail("this encoding is not supported; save the mask as gzip, raw or ascii");
        } else if (stored.bytes > 1) {
            const Field& endian = require("endian");
            stored.big_endian = is_among(endian.value, " big ");
            if (!is_among(endian.value, " big little ")) {
                endian.fail("expected \"little\" or \"big\"");
            }
        }
        if (const Field* file = find("data file")) {
            header_.data_file = file->value;
            header_.data_file_at = file->at;
        }
        if (const Field* skip = find("line skip")) {
            header_.line_skip = skip->whole(0, largest_header);
        }
        if (const Field* skip = find("byte skip")) {
            header_.byte_skip =
                skip->whole(header_.gzip || stored.kind == Kind::text ? 0 : -1, largest_header);
        }
    }

    void read_placement() {
        Grid& grid = header_.layout.grid;
        const int axes = std::min(dimension_, 3);
        const Field* space_dimension = find("space dimension");
        const int components = space_dimension ? static_cast<int>(space_dimension->whole(axes, 3)) : 3;
        const Field* directions = find("space directions");
        if (directions) {
            const std::vector<double> steps = directions->numbers(axes * components);
            grid.axes.topLeftCorner(components, axes) = Eigen::MatrixXd::Map(steps.data(), components, axes);
            if (axes == 2) {
                grid.axes.col(2) = grid.axes.col(0).cross(grid.axes.col(1).normalized());
            }
        } else if (const Field* spacings = find("spacings")) {
            const std::vector<double> steps = spacings->numbers(dimension_);
            for (int axis = 0; axis < axes; ++axis) {
                grid.axes(axis, axis) = std::isnan(steps[first_axis_ + axis]) ? 1 : steps[first_axis_ + axis];
            }
        }
        if (const Field* origin = find("space origin")) {
            std::ranges::copy(origin->numbers(components), grid.origin.data());
        }
        const Vec3 scale =
            to_lps(grid.space).cwiseProduct(to_millimetres(directions ? "space units" : "units"));
        grid.axes = scale.asDiagonal() * grid.axes;
        grid.origin = scale.cwiseProduct(grid.origin);
        if (!is_sound(grid)) {
            throw Error("the header is damaged: its voxel size or orientation is not usable");
        }
    }

    /// Clears `space` if the file's is not anatomical.
    Vec3 to_lps(std::string& space) const {
        const std::string given = find("space") ? find("space")->value : "";
        if (is_among(given, " right-anterior-superior ras ")) {
            return {-1, -1, 1};
        }
        if (is_among(given, " left-anterior-superior las ")) {
            return {1, -1, 1};
        }
        if (!is_among(given, " left-posterior-superior lps scanner-xyz ")) {
            space.clear();
        }
        return Vec3::Ones();
    }

    Vec3 to_millimetres(const std::string& name) const {
        Vec3 scale = Vec3::Ones();
        if (const Field* field = find(name)) {
            const std::vector<std::string_view> units = words_of(field->value);
            for (std::size_t axis = 0; axis < std::min<std::size_t>(3, units.size()); ++axis) {
                scale[axis] = millimetres_in(units[axis]);
            }
        }
        return scale;
    }

    void read_segments() {
        Layout& layout = header_.layout;
        for (int index = 0;; ++index) {
            const std::string segment = "Segment" + std::to_string(index) + "_";
            const Field* name = find(segment + "Name=");
            if (!name && !find(segment + "ID=")) {
                return;
            }
            // Before Slicer 4.11 each segment had a layer to itself.
            const Field* layer = find(segment + "Layer=");
            const Field* number = find(segment + "LabelValue=");
            const Segment stored{layer ? static_cast<int>(layer->whole(0, most_layers)) : index,
                                 number ? number->whole(-INT32_MAX, INT32_MAX) : 1};
            const VoxelValue value = layout.layers > 1 || !number ? index + 1 : stored.stored;
            if (stored.layer < layout.layers) {
                layout.segments[value] = stored;
            }
            if (name) {
                layout.names[value] = name->value;
            }
        }
    }

    NrrdHeader header_;
    std::map<std::string, Field> fields_; ///< The keys of "key:=value" lines end in "=".
    int dimension_ = 3;
    int first_axis_ = 0;
};

} // namespace

NrrdHeader read_nrrd_header(std::istream& stream) {
    return Parser(stream).parse();
}

std::string nrrd_header_for(const Mask& mask, const NumberType& type) {
    const Grid& grid = mask.grid;
    const Eigen::IOFormat vector(17, Eigen::DontAlignCols, ",", ",", "", "", "(", ")");
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << "NRRD0004\ntype: " << words_of(std::ranges::find(types, type, &Spellings::second)->first)[0]
         << "\ndimension: 3\n"
         << (grid.space.empty() ? "space dimension: 3" : "space: left-posterior-superior")
         << "\nsizes: " << grid.size.x() << ' ' << grid.size.y() << ' ' << grid.size.z()
         << "\nspace directions:";
    for (int axis = 0; axis < 3; ++axis) {
        text << ' ' << Vec3(grid.axes.col(axis)).format(vector);
    }
    text << "\nkinds: domain domain domain\nendian: little\nencoding: gzip\nspace origin: "
         << grid.origin.format(vector) << '\n';
    int index = 0;
    for (auto [value, name] : mask.names) {
        std::ranges::replace(name, '\n', ' ');
        const std::string key = "Segment" + std::to_string(index++) + "_";
        text << key << "ID:=Segment_" << value << '\n'
             << key << "LabelValue:=" << value << '\n'
             << key << "Layer:=0\n"
             << key << "Name:=" << name << '\n';
    }
    return text.str() + '\n';
}

} // namespace ramify
