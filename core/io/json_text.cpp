#include "core/io/json_text.h"

#include "core/graph/error.h"
#include "core/io/limits.h"
#include "core/io/text.h"

namespace ramify {
namespace {

using Json = nlohmann::json;

/// Follows the depth, and stops at the first fault, which is left for the real parse to name.
class DepthCheck : public Json::json_sax_t {
public:
    explicit DepthCheck(const std::string& where) : where_(where) {}

    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return --depth_ >= 0; }
    bool end_array() override { return --depth_ >= 0; }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool key(string_t& /*name*/) override { return true; }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        return false;
    }

private:
    bool enter() {
        limits::require(++depth_, limits::nesting, "levels of JSON lists and objects", where_);
        return true;
    }

    const std::string& where_;
    int depth_ = 0;
};

} // namespace

void require_shallow_json(std::string_view text, const std::string& where) {
    DepthCheck check(where);
    Json::sax_parse(text, &check, Json::input_format_t::json, true, /*ignore_comments=*/true);
}

Json parse_json(std::string_view text, const std::string& file_name, const std::string& what) {
    text = utf8_text(text, file_name);
    require_shallow_json(text, file_name);
    try {
        return Json::parse(text, nullptr, true, /*ignore_comments=*/true);
    } catch (const Json::parse_error& error) {
        const std::string cause = cause_of(error);
        const std::size_t start = cause.find(": ") + 2;
        throw Error(file_name + ":" + std::to_string(line_at(text, error.byte - 1)) + ": " + what +
                    " is damaged or cut off: " + cause.substr(start, cause.find("; last read") - start));
    } catch (const Json::exception& error) {
        throw Error(file_name + ": " + what + " is damaged: " + cause_of(error));
    }
}

std::string cause_of(const Json::exception& error) {
    const std::string_view message = error.what();
    return std::string(trimmed(message.substr(message.find(']') + 1, 200)));
}

} // namespace ramify
