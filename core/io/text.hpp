// ASCII helpers that ignore the locale.
#pragma once

#include <algorithm>
#include <string_view>

namespace graze::io {

inline constexpr std::string_view blanks = " \t\r\n";

constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }

inline bool same_word(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return lower(x) == lower(y); });
}

constexpr std::string_view without_leading(std::string_view text, std::string_view characters = blanks) {
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

constexpr std::string_view trimmed(std::string_view text) {
    text = without_leading(text);
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

constexpr bool is_blank_or_comment(std::string_view text) {
    text = without_leading(text);
    return text.empty() || text.starts_with('#') || text.starts_with("//");
}

}  // namespace graze::io
