#include "core/io/json_habits.hpp"

#include "core/io/text.hpp"

namespace graze::io {
namespace {

bool is_trailing_comma(char before, std::string_view rest) {
    if (!rest.starts_with(',') || is_among(before, "[{,:")) return false;
    rest = without_leading(rest.substr(1));
    return rest.starts_with(']') || rest.starts_with('}');
}

bool is_plus_sign(char before, std::string_view rest) {
    return rest.starts_with('+') && is_among(before, "[,:") && rest.size() > 1 && is_digit(rest[1]);
}

bool holds_positions(std::string_view member) {
    return is_one_of(member, {"coordinates", "center", "at", "by", "about", "velocity"});
}

/// `numbers` is what stands between two brackets.
bool may_have_decimal_commas(std::string_view numbers) {
    int tight = 0;
    int loose = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (numbers[i] == ',') ++(is_comma_between_digits(numbers, i) ? tight : loose);
    }
    return tight > 0 && (tight + loose == 3 || (tight == 1 && loose == 1));
}

}  // namespace

std::string tidied(std::string_view json) {
    std::string tidy(json);
    char before = ',';
    for (std::size_t i = 0; i < json.size(); ++i) {
        if (json[i] == '"') i = closing_quote(json, i);
        if (i == std::string_view::npos) break;
        const std::string_view rest = json.substr(i);
        if (is_trailing_comma(before, rest) || is_plus_sign(before, rest)) tidy[i] = ' ';
        const std::string_view word = is_letter(before) ? "" : leading(rest, is_letter);
        if (is_one_of(word, {"true", "false", "null"})) std::ranges::transform(word, &tidy[i], lower);
        if (!is_among(json[i], blanks)) before = json[i];
    }
    return tidy;
}

std::optional<std::string_view> doubtful_position(std::string_view json) {
    std::string_view member;
    for (std::size_t i = 0; i < json.size(); ++i) {
        if (json[i] == '"') {
            const std::size_t start = i + 1;
            i = closing_quote(json, i);
            if (i == std::string_view::npos) break;
            member = json.substr(start, i - start);
        } else if (json[i] == '[') {
            const std::string_view numbers = leading(
                json.substr(i + 1), [](char c) { return is_digit(c) || c == ',' || c == '-' || c == ' '; });
            const std::string_view position = json.substr(i, numbers.size() + 2);
            if (position.ends_with(']') && may_have_decimal_commas(numbers) && holds_positions(member))
                return position;
        }
    }
    return std::nullopt;
}

}  // namespace graze::io
