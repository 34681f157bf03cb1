#include "core/formats/read/json_values.hpp"

#include <limits>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/formats/read/text.hpp"
#include "core/formats/write/case_writer.hpp"

namespace graze::io {
namespace {

std::string described(const Json& value) {
    if (value.is_array()) return fmt::format("an array of {}", value.size());
    if (value.is_object()) return "an object";
    if (value.is_string()) return "the string " + io::quoted(read_text(value).substr(0, 30));
    return value.is_number_float() ? fmt::to_string(value.get<double>()) : value.dump();
}

std::string listed(Words words) {
    return fmt::format("one of \"{}\"", fmt::join(words.begin(), words.end(), "\", \""));
}

bool belongs_to_geojson(std::string_view name) {
    return is_one_of(name, {"properties", "bbox", "crs", "name", "id"});
}

/// Letters to add, drop, change or swap with the next one, whatever their case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        cost[i][0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = same_letter(a[i - 1], b[j - 1]) ? 0 : 1;
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back().back();
}

/// Of names that need equally many edits, the longest has most in common with the word.
std::string_view nearest_name(std::string_view word, std::initializer_list<Words> known) {
    std::vector<std::string_view> names;
    for (const Words list : known) names.insert(names.end(), list);
    return std::ranges::min(names, {}, [&](std::string_view name) {
        return std::pair(edit_distance(word, name), -std::ssize(name));
    });
}

}  // namespace

void wrong_form(const Json& value, std::string_view wanted) {
    if (value.is_binary()) {
        throw InvalidInput(
            "it is ambiguous: its commas are spaced as in [1,5, 2,5], so some may be decimal commas or group "
            "thousands; write decimal points, or if each comma parts two coordinates, space them alike");
    }
    throw InvalidInput(fmt::format("expected {}, but found {}", wanted, described(value)));
}

const std::string& read_text(const Json& value) {
    if (!value.is_string()) wrong_form(value, "a string");
    return value.get_ref<const std::string&>();
}

void refuse_unless_finite(const Json& value) {
    if (value.is_number_float() && !std::isfinite(value.get<double>()))
        throw InvalidInput("NaN and Infinity are not allowed; every number must be finite");
}

double read_number(const Json& value) {
    if (!value.is_number()) wrong_form(value, "a number");
    const auto number = value.get<double>();
    refuse_unless_finite(value);
    validate(number);
    return number;
}

std::uint32_t read_uint32(const Json& value) {
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number > std::numeric_limits<std::uint32_t>::max() || number != std::floor(number)) {
        wrong_form(value, "a whole number from 0 to 4294967295");
    }
    return static_cast<std::uint32_t>(number);
}

bool read_bool(const Json& value) {
    if (!value.is_boolean()) wrong_form(value, "true or false");
    return value.get<bool>();
}

const Json* first_member(const Json& value, Words names) {
    if (!value.is_object()) return nullptr;
    for (const auto& [key, member] : value.get_ref<const Json::object_t&>()) {
        if (is_one_of(key, names)) return &member;
    }
    return nullptr;
}

std::size_t read_choice(const Json& value, Words words) {
    const auto* found = std::ranges::find_if(
        words, [&](std::string_view word) { return value.is_string() && same_word(word, read_text(value)); });
    if (found == words.end()) wrong_form(value, listed(words));
    return found - words.begin();
}

Members::Members(const Json& object) : object_(object) {
    if (!object.is_object()) wrong_form(object, "an object");
}

const Json* Members::find(std::string_view name) const {
    const Json* found = nullptr;
    for (const auto& [key, value] : object_.get_ref<const Json::object_t&>()) {
        if (!same_word(key, name)) continue;
        if (found != nullptr) throw InvalidInput(fmt::format("\"{}\" is given twice", name));
        found = &value;
    }
    return found;
}

std::string_view Members::one_of(Words names) {
    const auto is_given = [&](std::string_view name) { return has(name); };
    if (std::ranges::count_if(names, is_given) != 1)
        throw InvalidInput("it must have exactly " + listed(names));
    return *std::ranges::find_if(names, is_given);
}

void Members::refuse_unknown(std::initializer_list<Words> known) const {
    for (const auto& member : object_.get_ref<const Json::object_t&>()) {
        const auto has_it = [&](Words names) { return is_one_of(member.first, names); };
        if (std::ranges::any_of(known, has_it) || belongs_to_geojson(member.first)) continue;
        const std::string name = member.first.substr(0, 40);
        throw InvalidInput(fmt::format(R"({} is an unknown member here; the nearest known name is "{}")",
                                       io::quoted(name), nearest_name(name, known)));
    }
}

}  // namespace graze::io
