#include "core/formats/read/problem_readers.hpp"
#include "core/formats/read/shape_reader.hpp"

namespace graze::io {

std::optional<double> read_time(Members& members) {
    const auto read = [](const Json& value) -> std::optional<double> {
        if (value.is_null()) return std::nullopt;
        const double time = value.is_number() ? value.get<double>() : -1;
        if (!(time >= 0 && time <= 1)) wrong_form(value, "a share of the motion, from 0 to 1");
        return time;
    };
    return members.optional("time", read).value_or(std::nullopt);
}

void read_sweep(Members& members, Case& result) {
    auto [a, b] = read_both_sides(members);
    result.problem = SweepCase{std::move(a), std::move(b), members.required("motion", read_motion)};
    result.expected.hit = members.optional("expect", read_bool);
    result.expected.time = read_time(members);
}

CastAnswer read_cast_answer(const Json& value, std::size_t query) {
    if (value.is_null()) return {query};
    if (!value.is_object()) wrong_form(value, R"(null or {"index", "time"}, since this query is a cast)");
    Members members(value);
    return {query, {true, read_time(members)}, members.optional("index", read_uint32)};
}

}  // namespace graze::io
