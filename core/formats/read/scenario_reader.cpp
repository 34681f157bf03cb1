#include "core/formats/read/problem_readers.hpp"
#include "core/formats/read/shape_reader.hpp"

namespace graze::io {
namespace {

double read_not_negative(const Json& value) {
    const double number = read_number(value);
    if (number < 0) wrong_form(value, "a number that is not negative");
    return number;
}

double read_radius(const Json& value) {
    const double radius = read_number(value);
    if (radius <= 0) wrong_form(value, "a number above 0");
    return radius;
}

Point read_box(const Json& value) {
    const Point box = read_two_numbers(value, "a width and a height, [w, h]");
    if (box.x < 0 || box.y < 0) throw InvalidInput("its width or height is negative");
    return box;
}

BodyKind read_body_kind(const Json& value) {
    return static_cast<BodyKind>(read_choice(value, {"face", "square", "triangle", "cluster"}));
}

MassRule read_mass_rule(const Json& value) {
    return static_cast<MassRule>(read_choice(value, {"equal", "generation"}));
}

Spawn read_spawn(const Json& value) {
    Members members(value, {"at", "velocity", "turn", "degrees"});
    const Spawn spawn{members.required("at", read_point),
                      members.optional("velocity", read_point).value_or(Point{}), read_turn_of(members)};
    validate(Pose{.turn = spawn.turn});
    return spawn;
}

ScenarioEvent read_event(const Json& value) {
    Members members(value, {"time", "add", "resize"});
    ScenarioEvent event{members.required("time", read_not_negative)};
    if (members.one_of({"add", "resize"}) == "add") {
        event.change = members.required("add", read_spawn);
    } else {
        event.change = Resize{members.required("resize", read_box)};
    }
    return event;
}

}  // namespace

void read_scenario(Members& members, Case& result) {
    ScenarioCase scenario{members.required("box", read_box), members.required("duration", read_not_negative)};
    scenario.body = members.optional("body", read_body_kind).value_or(scenario.body);
    scenario.radius = members.optional("radius", read_radius).value_or(scenario.radius);
    scenario.mass = members.optional("mass", read_mass_rule).value_or(scenario.mass);
    scenario.events = members.list("events", "event", read_event);
    result.problem = std::move(scenario);
}

}  // namespace graze::io
