#include "core/io/problem_readers.hpp"
#include "core/io/shape_reader.hpp"

namespace graze::io {
namespace {

Placed read_side(Members& members, const std::string& name) {
    const Json* value = members.find(name);
    if (value == nullptr) throw InvalidInput("\"" + name + R"(" is missing; a pair needs both "a" and "b")");
    return at_place([&] { return "shape " + name; }, [&] { return read_shape(*value, members.warnings()); });
}

}  // namespace

void read_pair(Members& members, Case& result) {
    PairCase pair;
    pair.a = read_side(members, "a");
    pair.b = read_side(members, "b");
    refuse_unsupported(members, "motion", "sweeps");
    result.problem = std::move(pair);
    result.expected.hit = members.optional("expect", read_bool);
    if (members.has("distance"))
        warn(members.warnings(), "this version of graze does not compare \"distance\"");
}

}  // namespace graze::io
