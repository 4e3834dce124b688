#include "core/mask/mask_options.h"

#include "core/graph/error.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <string>

namespace ramify {

bool MaskOptions::counts(VoxelValue value) const {
    return values.empty() ? value != 0 : std::ranges::any_of(values, [&](const ValueRange& range) {
        return range.first <= value && value <= range.last;
    });
}

std::vector<ValueRange> parse_values(std::string_view text) {
    std::string_view rest = text;
    const auto skip_spaces = [&] { rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size())); };
    const auto take = [&](char sign) {
        skip_spaces();
        const bool found = rest.starts_with(sign);
        rest.remove_prefix(found ? 1 : 0);
        return found;
    };
    const auto take_number = [&](VoxelValue& number) {
        skip_spaces();
        const auto [end, error] = std::from_chars(rest.begin(), rest.end(), number);
        rest = error == std::errc{} ? std::string_view(end, rest.end()) : rest;
        return error == std::errc{};
    };
    std::vector<ValueRange> ranges;
    bool good = true;
    do {
        ValueRange& range = ranges.emplace_back();
        good = take_number(range.first);
        range.last = range.first;
        if (take('-') && !take_number(range.last)) {
            range.last = std::numeric_limits<VoxelValue>::max();
        }
        good = good && range.first <= range.last;
    } while (good && take(','));
    if (!good || !rest.empty()) {
        throw Error("\"" + std::string(text) + "\" is not a list of voxel values, such as 1,4-7,512-");
    }
    return ranges;
}

} // namespace ramify
