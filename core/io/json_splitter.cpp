#include "core/io/json_splitter.hpp"

#include <array>
#include <utility>

#include "core/io/text.hpp"

namespace graze::io {
namespace {

constexpr std::string_view separators = " \t\r,";

/// The position of the quote that ends the string which opens at `start`, or npos.
std::size_t closing_quote(std::string_view text, std::size_t start) {
    for (std::size_t i = start + 1; i < text.size(); ++i) {
        if (text[i] == '"') return i;
        if (text[i] == '\\') ++i;
    }
    return std::string_view::npos;
}

bool may_follow_case(std::string_view rest) {
    rest = without_leading(rest, separators);
    return is_blank_or_comment(rest) || rest.starts_with('{') || rest.starts_with(']');
}

/// Whether an object has a member that only a case has, as far as this line goes.
bool has_member_of_case(std::string_view object) {
    constexpr std::array<std::string_view, 5> marks{"a", "b", "shapes", "features", "terrain"};
    int depth = 0;
    for (std::size_t i = 0; i < object.size(); ++i) {
        if (object[i] == '{' || object[i] == '[') ++depth;
        if (object[i] == '}' || object[i] == ']') --depth;
        if (object[i] != '"') continue;
        const std::size_t start = std::exchange(i, closing_quote(object, i)) + 1;
        if (i == std::string_view::npos) break;
        const auto is_mark = [&](std::string_view mark) {
            return same_word(object.substr(start, i - start), mark);
        };
        const bool is_name = depth == 1 && without_leading(object.substr(i + 1)).starts_with(':');
        if (is_name && std::ranges::any_of(marks, is_mark)) return true;
    }
    return false;
}

}  // namespace

void JsonSplitter::feed(std::string_view line, std::size_t number) {
    line_ = number;
    if (depth_ > 0 && begins_another_case(line)) flush();
    while (!line.empty()) line = depth_ > 0 ? inside_case(line) : between_cases(line);
    if (depth_ == 0) return;
    if (is_cut_short()) return flush();
    pending_.text += '\n';
}

bool JsonSplitter::awaits_value() const {
    return std::string_view("{[,:").find(trimmed(pending_.text).back()) != std::string_view::npos;
}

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
    rest = without_leading(rest, separators);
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
        if (c == '"') end = closing_quote(rest, end);
        if (end == std::string_view::npos) break;
        if (c == '{' || c == '[') pending_.depth = std::max(pending_.depth, ++depth_);
        if (c == '}' || c == ']') --depth_;
    } while (++end < rest.size() && depth_ > 0);

    // No string spans lines, and stray text after a case is that case's error: either spoils just this line.
    const bool spoilt = end == std::string_view::npos || !may_follow_case(rest.substr(end));
    if (spoilt) end = rest.size();
    pending_.text += rest.substr(0, end);
    if (spoilt || depth_ == 0) flush();
    return rest.substr(end);
}

void JsonSplitter::flush() {
    seen_one_line_case_ = seen_one_line_case_ || (depth_ == 0 && pending_.line == line_);
    depth_ = 0;
    emit_(std::exchange(pending_, {}));
}

}  // namespace graze::io
