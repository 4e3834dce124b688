#include "core/io/vtk_file.h"

#include "core/graph/error.h"
#include "core/io/child_process.h"
#include "core/io/limits.h"

#include <charconv>
#include <cstring>
#include <limits>
#include <tuple>
#include <utility>

#include <dlfcn.h>

// VTK trusts the counts in a file, so a damaged one can crash it or make it take all memory. It therefore
// only ever runs in a child process.
namespace ramify {
namespace {

const VtkModule* load() {
    const Path file = installation_folder() / "lib/libramify_vtk.so";
    if (std::error_code error; !std::filesystem::exists(file, error)) {
        throw Error("this Ramify was built without VTK, which .vtp and .vtk files need");
    }
    void* library = dlopen(file.c_str(), RTLD_NOW);
    void* entry = library == nullptr ? nullptr : dlsym(library, "ramify_vtk_module");
    if (entry == nullptr) {
        throw Error(std::string("cannot load VTK: ") + dlerror());
    }
    return static_cast<const VtkModule*>(entry);
}

const VtkModule& vtk_module() {
    static const VtkModule* const module = load();
    return *module;
}

/// Carries a value out of the child. `move(data, size)` copies bytes, in one direction or the other.
template <class Value>
void transfer(Value& value, const auto& move) {
    if constexpr (std::is_same_v<Value, Polylines>) {
        std::apply([&](auto&... member) { (transfer(member, move), ...); },
                   std::tie(value.points, value.path, value.lengths, value.marked, value.other_cells,
                            value.point_data, value.line_data, value.file_data));
    } else if constexpr (std::is_same_v<Value, Column>) {
        transfer(value.name, move);
        transfer(value.type, move);
        transfer(value.texts, move);
    } else if constexpr (std::is_trivially_copyable_v<Value>) {
        move(&value, sizeof value);
    } else {
        std::size_t size = value.size();
        transfer(size, move);
        value.resize(size);
        for (auto& item : value) {
            transfer(item, move);
        }
    }
}

/// What the header claims; 0 if it is not in sight.
std::size_t claimed_points(std::string_view bytes, VtkDialect dialect) {
    const std::string_view head = bytes.substr(0, 1 << 16);
    const std::string_view word = dialect == VtkDialect::xml ? "NumberOfPoints=\"" : "\nPOINTS ";
    std::size_t count = 0;
    if (const std::size_t at = head.find(word); at != std::string_view::npos) {
        std::from_chars(head.begin() + at + word.size(), head.end(), count);
    }
    return count;
}

} // namespace

Polylines parse_vtk(const std::string& bytes, VtkDialect dialect, const std::string& file_name,
                    const std::stop_token& stop) {
    limits::require(claimed_points(bytes, dialect), limits::nodes, "points", file_name);
    limits::require(bytes.size(), std::numeric_limits<int>::max(), "bytes for VTK", file_name);
    std::optional<std::string> packed;
    try {
        if (bytes.empty()) {
            throw Error("the file is empty");
        }
        const auto read = [&, &vtk = vtk_module()] {
            Polylines lines = vtk.read(bytes, dialect);
            std::string out;
            transfer(lines, [&](const void* data, std::size_t size) {
                out.append(static_cast<const char*>(data), size);
            });
            return out;
        };
        packed = run_in_child(read, {(256U << 20) + 400 * bytes.size(), 5 + bytes.size() / 100'000}, stop);
    } catch (const Error& error) {
        throw Error(file_name + ": " + error.what());
    }
    if (!packed) {
        throw Error(file_name + ": the file is damaged: its counts do not fit its data");
    }
    Polylines lines;
    const char* next = packed->data();
    transfer(lines, [&](void* data, std::size_t size) {
        std::memcpy(data, std::exchange(next, next + size), size);
    });
    return lines;
}

std::string to_vtk(const Polylines& lines, VtkDialect dialect) {
    const auto write = [&, &vtk = vtk_module()] { return vtk.write(lines, dialect); };
    std::optional<std::string> bytes = run_in_child(write, {std::size_t{1} << 40, 3600}, {});
    if (!bytes) {
        throw Error("VTK failed, perhaps for lack of memory");
    }
    return std::move(*bytes);
}

} // namespace ramify
