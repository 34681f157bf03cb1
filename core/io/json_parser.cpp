#include "core/io/json_parser.hpp"

#include <fmt/core.h>

#include "core/io/case_writer.hpp"
#include "core/io/text.hpp"

namespace graze::io {
namespace {

/// Reads broken text again, to name the case that it was meant to be.
Json salvage_id(std::string_view text) {
    Json salvaged = Json::object();
    bool at_id = false;
    const auto watch = [&](int depth, Json::parse_event_t event, Json& parsed) {
        if (depth == 1 && event == Json::parse_event_t::key) at_id = same_word(read_text(parsed), "id");
        if (depth == 1 && event == Json::parse_event_t::value && at_id) salvaged["id"] = parsed;
        return depth <= 1;
    };
    const Json discarded = Json::parse(text, watch, /*allow_exceptions=*/false);
    return salvaged;
}

std::string describe_syntax_error(std::string_view text, std::size_t offset) {
    if (offset >= trimmed(text).size())
        return "the JSON is cut short: it ends with a bracket or quote still open";
    const std::string_view rest = text.substr(offset);
    if (rest.starts_with("NaN") || rest.starts_with("Infinity")) {
        return "NaN and Infinity are not allowed; every number must be finite";
    }
    const std::size_t start = offset - std::min<std::size_t>(offset, 20);
    return "malformed JSON near " + io::quoted(text.substr(start, 40));
}

}  // namespace

ParsedJson parse_json(std::string_view text) {
    try {
        return {Json::parse(text)};
    } catch (const Json::parse_error& error) {
        const std::size_t offset = std::min(error.byte - 1, trimmed(text).size());
        const auto line = static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n'));
        return {salvage_id(text), describe_syntax_error(text, offset), line};
    } catch (const Json::out_of_range&) {
        return {salvage_id(text), "a number is out of range; the limit is 1e100 either way"};
    }
}

}  // namespace graze::io
