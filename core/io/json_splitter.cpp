#include "core/io/json_splitter.hpp"

#include <utility>

namespace graze::io {
namespace {

bool may_follow_case(std::string_view rest) {
    rest = without_leading(rest, json_separators);
    return is_blank_or_comment(rest) || rest.starts_with('{') || rest.starts_with(']');
}

/// Whether an object has a member that only a case has, as far as this line goes.
bool has_member_of_case(std::string_view object) {
    int depth = 0;
    for (std::size_t i = 0; i < object.size(); ++i) {
        if (object[i] == '{' || object[i] == '[') ++depth;
        if (object[i] == '}' || object[i] == ']') --depth;
        if (object[i] != '"') continue;
        const std::size_t start = std::exchange(i, closing_quote(object, i)) + 1;
        if (i == std::string_view::npos) break;
        const bool is_name = depth == 1 && without_leading(object.substr(i + 1)).starts_with(':');
        if (is_name && is_one_of(object.substr(start, i - start), members_of_cases)) return true;
    }
    return false;
}

}  // namespace

void JsonSplitter::feed(const Line& line) {
    line_ = line.number;
    if (!line.flaw.empty()) refuse(line.flaw);
    if (depth_ > 0 && begins_another_case(line.text)) flush();
    std::string_view rest = line.text;
    while (!rest.empty()) rest = depth_ > 0 ? inside_case(rest) : between_cases(rest);
    if (depth_ == 0) return;
    is_cut_short() ? flush() : keep("\n");
}

bool JsonSplitter::awaits_value() const { return is_among(trimmed(pending_.text).back(), "{[,:"); }

/// Inside a case that spreads over lines, an object that is indented is taken for part of it.
bool JsonSplitter::begins_another_case(std::string_view line) const {
    const bool follows_first_line = line_ == pending_.line + 1;
    if (follows_first_line) line = without_leading(line);
    return line.starts_with('{') && ((follows_first_line && !awaits_value()) || has_member_of_case(line));
}

bool JsonSplitter::is_cut_short() const {
    if (!live_ || pending_.line != line_ || trimmed(pending_.text) == "{") return false;
    return seen_one_line_case_ || !awaits_value();
}

void JsonSplitter::finish() {
    if (depth_ > 0) return flush();
    // Cases may have been lost with the closing bracket.
    if (array_line_ != 0) emit_({"[", array_line_});
}

std::string_view JsonSplitter::between_cases(std::string_view rest) {
    rest = without_leading(rest, json_separators);
    if (is_blank_or_comment(rest)) return {};
    if (rest.front() == (array_line_ == 0 ? '[' : ']')) {
        array_line_ = array_line_ == 0 ? line_ : 0;
        return rest.substr(1);
    }
    pending_.line = line_;
    if (rest.front() == '{') return inside_case(rest);

    if (trimmed(rest).ends_with(']')) array_line_ = 0;
    pending_.text = rest;
    flush();
    return {};
}

std::string_view JsonSplitter::inside_case(std::string_view rest) {
    std::size_t end = 0;
    do {
        const char c = rest[end];
        if ((c == '#' || c == '/') && begins_comment(rest.substr(end))) {
            keep(rest.substr(0, end));
            return {};
        }
        if (c == '"') end = closing_quote(rest, end);
        if (end == std::string_view::npos) break;
        if (c == '{' || c == '[') ++depth_;
        if (c == '}' || c == ']') --depth_;
    } while (++end < rest.size() && depth_ > 0);

    // No string spans lines, and stray text after a case is that case's error: either spoils just this line.
    const bool spoilt = end == std::string_view::npos || !may_follow_case(rest.substr(end));
    if (spoilt) end = rest.size();
    keep(rest.substr(0, end));
    if (spoilt || depth_ == 0) flush();
    return rest.substr(end);
}

void JsonSplitter::keep(std::string_view text) {
    if (!refused_ && !append_within_limit(pending_.text, text)) refuse(too_long("the case"));
}

void JsonSplitter::refuse(std::string flaw) {
    if (!refused_) emit_({.line = line_, .flaw = std::move(flaw)});
    refused_ = depth_ > 0;
    pending_.text = refused_ ? "[" : "";
}

void JsonSplitter::flush() {
    seen_one_line_case_ = seen_one_line_case_ || (depth_ == 0 && pending_.line == line_);
    depth_ = 0;
    const Chunk chunk = std::exchange(pending_, {});
    if (!std::exchange(refused_, false)) emit_(chunk);
}

}  // namespace graze::io
