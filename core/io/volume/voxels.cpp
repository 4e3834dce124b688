#include "core/io/volume/voxels.h"

#include "core/graph/error.h"

#include <charconv>
#include <cstring>
#include <set>

namespace ramify {
namespace {

constexpr std::size_t most_runs = 50'000'000;
constexpr std::size_t tail_block = 1 << 20;
constexpr NumberType parsed_text{NumberType::Kind::real, 8};

// An image of grey values has more of them than this, and most of its voxels differ from the one before.
constexpr std::size_t many_values = 32;
constexpr std::int64_t enough_changes = 1 << 18;

/// Splits text into numbers and what lies between them.
class Words {
public:
    explicit Words(ByteReader& reader) : reader_(reader) {}

    std::string before; ///< The spaces or commas that led up to the word.
    std::string word;

    void advance() {
        before.assign(after_);
        word.clear();
        while (true) {
            after_ = reader_.take_up_to(1);
            const bool separates = after_.find_first_of(" \t\r\n\v\f,") == 0;
            if (!word.empty() && (separates || after_.empty())) {
                return;
            }
            (separates ? before : word) += after_.empty() ? reader_.take(1) : after_;
        }
    }

    double number() const {
        double number = 0;
        const char* last = word.data() + word.size();
        const auto [end, error] = std::from_chars(word.data() + (word[0] == '+' ? 1 : 0), last, number);
        if (error != std::errc{} || end != last) {
            throw Error("\"" + word.substr(0, 20) + "\" among the voxels is not a number");
        }
        return number;
    }

    const std::string& after() const { return after_; }

private:
    ByteReader& reader_;
    std::string after_;
};

class Scan {
public:
    Scan(const Layout& layout, const MaskOptions& options)
        : layout_(layout), options_(options),
          type_(layout.type.kind == NumberType::Kind::text ? parsed_text : layout.type),
          stride_(type_.bytes * layout.layers), mask_{.grid = layout.grid, .names = layout.names} {}

    std::size_t row_bytes() const { return stride_ * layout_.grid.size.x(); }

    void add_row(std::string_view bytes, int y, int z) {
        const char* row = bytes.data();
        const int width = layout_.grid.size.x();
        const bool uniform = std::memcmp(row, row + stride_, row_bytes() - stride_) == 0;
        for (int x = 0; x < width;) {
            const char* first = row + x * stride_;
            const char* next = first + stride_;
            const char* differs =
                uniform ? row + row_bytes() : std::mismatch(next, row + row_bytes(), first).first;
            const int length = static_cast<int>((differs - first) / stride_);
            if (const std::optional<VoxelValue> value = value_at(first)) {
                add({x, y, z, length, *value});
            }
            x += length;
        }
    }

    Mask finish() && {
        refuse_grey_values();
        if (mask_.runs.empty()) {
            throw Error(options_.values.empty() ? "the mask is empty: every voxel is 0"
                                                : "no voxel has one of the chosen values");
        }
        return std::move(mask_);
    }

private:
    std::optional<VoxelValue> value_at(const char* voxel) const {
        if (layout_.layers > 1) {
            for (const auto& [value, segment] : layout_.segments) {
                if (options_.counts(value) &&
                    type_.read(voxel + segment.layer * type_.bytes) == segment.stored) {
                    return value;
                }
            }
            return {};
        }
        const double number = layout_.slope * type_.read(voxel) + layout_.intercept;
        if (std::isnan(number)) { // SPM and others leave the background so.
            return {};
        }
        // Scaling a mask into the whole range of its type, as nibabel may, leaves its values a little off.
        const double slack = layout_.slope == 1 ? 1e-3 : std::clamp(std::abs(layout_.slope), 1e-3, 0.05);
        if (!(std::abs(number) < 9e18) || std::abs(number - std::round(number)) > slack) {
            throw Error("this is not a mask: it holds " + std::to_string(number) +
                        ", which is not a whole number; threshold it first");
        }
        const VoxelValue value = std::llround(number);
        return options_.counts(value) ? std::optional(value) : std::nullopt;
    }

    void add(const VoxelRun& run) {
        voxels_ += run.length;
        if (values_.size() <= many_values) {
            values_.insert(run.value);
        }
        if (!mask_.runs.empty()) {
            VoxelRun& last = mask_.runs.back();
            const bool follows = last.z == run.z && last.y == run.y && last.end() == run.x;
            if (follows && last.value == run.value) {
                last.length += run.length;
                return;
            }
            if (follows && ++changes_ % enough_changes == 0) {
                refuse_grey_values();
            }
        }
        if (mask_.runs.size() == most_runs) {
            throw Error("the mask has more than 50 million runs of voxels, which is the limit");
        }
        mask_.runs.push_back(run);
    }

    void refuse_grey_values() const {
        if (values_.size() > many_values && 2 * changes_ > voxels_) {
            throw Error("this is an image of grey values, not a mask; segment it first");
        }
    }

    const Layout& layout_;
    const MaskOptions& options_;
    NumberType type_;
    std::size_t stride_;
    Mask mask_;
    std::set<VoxelValue> values_;
    std::int64_t voxels_ = 0;
    std::int64_t changes_ = 0;
};

/// Calls set(index in the row, number) for each number that the row must store to hold the mask's voxels.
void for_each_stored(const Mask& mask, const Layout& layout, int y, int z, const auto& set) {
    for (const VoxelRun& run : mask.row(y, z)) {
        const Segment segment = layout.layers > 1 ? layout.segments.at(run.value) : Segment{0, run.value};
        for (int x = run.x; x < run.end(); ++x) {
            set(x * layout.layers + segment.layer, (segment.stored - layout.intercept) / layout.slope);
        }
    }
}

void for_each_row(const Grid& grid, const auto& visit) {
    for (int z = 0; z < grid.size.z(); ++z) {
        for (int y = 0; y < grid.size.y(); ++y) {
            visit(y, z);
        }
    }
}

void write_row(std::string& row, const Mask& mask, const Layout& layout, int y, int z, ByteWriter& writer) {
    for_each_stored(mask, layout, y, z, [&](std::size_t index, double number) {
        layout.type.write(number, &row[index * layout.type.bytes]);
    });
    writer.write(row);
}

} // namespace

Mask read_voxels(ByteReader& reader, const Layout& layout, const MaskOptions& options,
                 const std::stop_token& stop) {
    if (!layout.why_no_mask.empty()) {
        throw Error("this is not a mask: " + layout.why_no_mask);
    }
    Scan scan(layout, options);
    Words words(reader);
    std::string parsed;
    for_each_row(layout.grid, [&](int y, int z) {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
        if (layout.type.kind != NumberType::Kind::text) {
            scan.add_row(reader.take(scan.row_bytes()), y, z);
            return;
        }
        for (parsed.clear(); parsed.size() < scan.row_bytes();) {
            words.advance();
            parsed.append(parsed_text.bytes, '\0');
            parsed_text.write(words.number(), &parsed[parsed.size() - parsed_text.bytes]);
        }
        scan.add_row(parsed, y, z);
    });
    // This also makes zlib compare the checksum, which comes last.
    const std::string_view tail = reader.take_up_to(tail_block);
    if (layout.type.kind == NumberType::Kind::text &&
        tail.find_first_of("0123456789") != std::string_view::npos) {
        throw Error("the file holds more voxels than its header says");
    }
    return std::move(scan).finish();
}

void copy_voxels(ByteReader& reader, const Layout& layout, const Mask& added, ByteWriter& writer) {
    const std::size_t numbers = static_cast<std::size_t>(layout.grid.size.x()) * layout.layers;
    Words words(reader);
    std::string row;
    for_each_row(layout.grid, [&](int y, int z) {
        if (layout.type.kind != NumberType::Kind::text) {
            row = reader.take(numbers * layout.type.bytes);
            write_row(row, added, layout, y, z, writer);
            return;
        }
        std::map<std::size_t, std::string> changed;
        for_each_stored(added, layout, y, z, [&](std::size_t index, double number) {
            changed[index] = std::to_string(std::llround(number));
        });
        for (std::size_t index = 0; index < numbers; ++index) {
            words.advance();
            writer.write(words.before + (changed.contains(index) ? changed[index] : words.word));
        }
    });
    writer.write(words.after());
    for (std::string_view tail; !(tail = reader.take_up_to(tail_block)).empty();) {
        writer.write(tail);
    }
}

void write_voxels(const Mask& mask, const NumberType& type, ByteWriter& writer) {
    const Layout layout{.type = type};
    std::string row;
    for_each_row(mask.grid, [&](int y, int z) {
        row.assign(static_cast<std::size_t>(mask.grid.size.x()) * type.bytes, '\0');
        write_row(row, mask, layout, y, z, writer);
    });
}

} // namespace ramify
