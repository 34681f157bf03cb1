#include "core/io/json_parser.hpp"

#include <fmt/core.h>

#include "core/io/case_writer.hpp"
#include "core/io/json_habits.hpp"
#include "core/io/text.hpp"

namespace graze::io {
namespace {

/// Builds a value from the parser's events, and keeps what it has if they end in an error.
class Builder {
public:
    explicit Builder(ParsedJson& result) : result_(result) {}

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(Json::number_integer_t value) { return add(value); }
    bool number_unsigned(Json::number_unsigned_t value) { return add(value); }
    bool number_float(double value, const std::string& /*spelling*/) { return add(value); }
    bool string(std::string& value) { return add(value); }
    bool binary(Json::binary_t& value) { return add(value); }
    bool start_object(std::size_t /*size*/) { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) { return open(Json::array()); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        const auto [member, is_new] = open_.back()->get_ref<Json::object_t&>().try_emplace(name);
        slot_ = &member->second;
        if (open_.size() <= properties_depth_)
            properties_depth_ = same_word(name, "properties") ? open_.size() : outside;
        return is_new || open_.size() > properties_depth_ || refuse(io::quoted(name) + " is given twice");
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/, const Json::exception& error) {
        constexpr int number_overflow = 406;
        error_offset = bytes_read - 1;
        if (std::string_view(error.what()).find("UTF-8") != std::string_view::npos)
            return refuse("a string is not UTF-8; save the file as UTF-8");
        return error.id == number_overflow &&
               refuse("a number is out of range; the limit is 1e100 either way");
    }

    std::optional<std::size_t> error_offset;

private:
    static constexpr std::size_t outside = SIZE_MAX;

    Json& next_slot() {
        if (open_.empty()) return result_.value;
        return open_.back()->is_array() ? open_.back()->emplace_back() : *slot_;
    }

    bool add(Json value) {
        next_slot() = std::move(value);
        return true;
    }

    bool open(Json empty) {
        if (open_.size() == max_json_depth)
            return refuse(fmt::format("the JSON nests deeper than the limit of {}", max_json_depth));
        open_.push_back(&(next_slot() = std::move(empty)));
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    bool refuse(std::string cause) {
        result_.error = std::move(cause);
        return false;
    }

    ParsedJson& result_;
    std::vector<Json*> open_;
    Json* slot_ = nullptr;
    std::size_t properties_depth_ = outside;  ///< What a feature's properties repeat is no concern of ours.
};

std::string describe_syntax_error(std::string_view text, std::size_t offset) {
    if (offset >= trimmed(text).size())
        return "the JSON is cut short: it ends with a bracket or quote still open";
    const std::string_view rest = text.substr(offset);
    if (rest.starts_with("NaN") || rest.starts_with("Infinity")) {
        return "NaN and Infinity are not allowed; every number must be finite";
    }
    const std::size_t start = offset - std::min<std::size_t>(offset, 20);
    return "malformed JSON near " + io::quoted(text.substr(start, 40)) + decimal_comma_hint(text, offset);
}

ParsedJson parse_strictly(std::string_view text, std::string_view as_written) {
    ParsedJson result;
    Builder builder(result);
    Json::sax_parse(text, &builder);
    if (!builder.error_offset) return result;
    const std::size_t offset = std::min(*builder.error_offset, trimmed(text).size());
    if (result.error.empty()) result.error = describe_syntax_error(as_written, offset);
    result.error_line = std::ranges::count(text.substr(0, offset), '\n');
    return result;
}

}  // namespace

ParsedJson parse_json(std::string_view text) {
    if (ParsedJson result = parse_strictly(text, text); result.error.empty()) return result;
    return parse_strictly(tidied(text), text);
}

}  // namespace graze::io
