#include "core/io/problem_readers.hpp"
#include "core/io/shape_reader.hpp"

namespace graze::io {
namespace {

std::optional<double> read_time(Members& members) {
    const auto read = [](const Json& value) -> std::optional<double> {
        if (value.is_null()) return std::nullopt;
        const double time = value.is_number() ? value.get<double>() : -1;
        if (time < 0 || time > 1) wrong_form(value, "a share of the motion, from 0 to 1");
        return time;
    };
    return members.optional("time", read).value_or(std::nullopt);
}

/// A contact has many right points and normals, so those of a pasted answer bind nobody.
void pass_over_point_and_normal(Members& members) {
    members.find("point");
    members.find("normal");
}

}  // namespace

void read_sweep(Members& members, Case& result) {
    auto [a, b] = read_both_sides(members);
    const auto read = [&](const Json& value) { return read_motion(value, members.warnings()); };
    result.problem = SweepCase{std::move(a), std::move(b), members.required("motion", read)};
    result.expected.hit = members.optional("expect", read_bool);
    result.expected.time = read_time(members);
    pass_over_point_and_normal(members);
}

CastAnswer read_cast_answer(const Json& value, std::size_t query, Warnings& warnings) {
    if (value.is_null()) return {query};
    if (!value.is_object()) wrong_form(value, R"(null or {"index", "time"}, since this query is a cast)");
    Members members(value, warnings);
    const CastAnswer cast{query, {true, read_time(members)}, members.optional("index", read_uint32)};
    pass_over_point_and_normal(members);
    members.warn_of_unknown("what a cast found");
    return cast;
}

}  // namespace graze::io
