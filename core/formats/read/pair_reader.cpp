#include <cmath>

#include "core/formats/read/problem_readers.hpp"
#include "core/formats/read/shape_reader.hpp"

namespace graze::io {
namespace {

Placed read_side(Members& members, const std::string& name) {
    const Json* value = members.find(name);
    if (value == nullptr) throw InvalidInput("\"" + name + R"(" is missing; a pair needs both "a" and "b")");
    return at_place([&] { return "shape " + name; }, [&] { return read_shape(*value); });
}

}  // namespace

/// Shapes within the range can be farther apart than it.
Distance read_distance(const Json& value) {
    if (value.is_null()) return std::nullopt;
    if (!value.is_number()) wrong_form(value, "a number or null");
    const auto distance = value.get<double>();
    if (distance < 0 || !std::isfinite(distance)) throw InvalidInput("it must be finite and not negative");
    return distance;
}

PairCase read_both_sides(Members& members) { return {read_side(members, "a"), read_side(members, "b")}; }

void read_pair(Members& members, Case& result) {
    result.problem = read_both_sides(members);
    result.expected.hit = members.optional("expect", read_bool);
    result.expected.distance = members.optional("distance", read_distance);
}

}  // namespace graze::io
