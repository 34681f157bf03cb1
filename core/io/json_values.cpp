#include "core/io/json_values.hpp"

#include <limits>

#include <fmt/format.h>

#include "core/io/case_writer.hpp"
#include "core/io/text.hpp"

namespace graze::io {
namespace {

std::string described(const Json& value) {
    if (value.is_array()) return fmt::format("an array of {}", value.size());
    if (value.is_object()) return "an object";
    if (value.is_string()) return "the string " + io::quoted(read_text(value).substr(0, 30));
    return value.dump();
}

std::string listed(Words words) { return fmt::format("one of \"{}\"", fmt::join(words, "\", \"")); }

bool belongs_to_geojson(std::string_view name) {
    return is_one_of(name, {"properties", "bbox", "crs", "name", "id"});
}

}  // namespace

void wrong_form(const Json& value, std::string_view wanted) {
    throw InvalidInput(fmt::format("expected {}, but found {}", wanted, described(value)));
}

const std::string& read_text(const Json& value) {
    if (!value.is_string()) wrong_form(value, "a string");
    return value.get_ref<const std::string&>();
}

double read_number(const Json& value) {
    if (!value.is_number()) wrong_form(value, "a number");
    const auto number = value.get<double>();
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

Members::Members(const Json& object, Warnings& warnings) : object_(object), warnings_(warnings) {
    if (!object.is_object()) wrong_form(object, "an object");
}

const Json* Members::find(std::string_view name) {
    const Json* found = nullptr;
    for (const auto& [key, value] : object_.get_ref<const Json::object_t&>()) {
        if (!same_word(key, name)) continue;
        if (found != nullptr) throw InvalidInput(fmt::format("\"{}\" is given twice", name));
        found = &value;
    }
    if (found != nullptr) asked_.push_back(found);
    return found;
}

std::string_view Members::one_of(Words names) {
    const auto is_given = [&](std::string_view name) { return has(name); };
    if (std::ranges::count_if(names, is_given) != 1)
        throw InvalidInput("it must have exactly " + listed(names));
    return *std::ranges::find_if(names, is_given);
}

void Members::warn_of_unknown(std::string_view owner) {
    for (const auto& [key, value] : object_.get_ref<const Json::object_t&>()) {
        if (std::ranges::find(asked_, &value) != asked_.end() || belongs_to_geojson(key)) continue;
        warn(warnings_, fmt::format("ignoring the unknown member {} of {}", io::quoted(key), owner));
    }
}

void warn(Warnings& warnings, std::string warning) {
    constexpr std::size_t most = 100;
    if (warnings.size() < most && std::ranges::find(warnings, warning) == warnings.end()) {
        warnings.push_back(std::move(warning));
    }
}

}  // namespace graze::io
