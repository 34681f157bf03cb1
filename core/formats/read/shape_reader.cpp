#include "core/formats/read/shape_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/formats/read/full_turn.hpp"
#include "core/formats/read/wkt_reader.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/src/base/validate_motion.hpp"

namespace graze::io {
namespace {

Direction read_direction(const Json& value) {
    if (value.is_number()) return Direction::degrees(read_number(value));
    const auto [x, y] = read_two_numbers(value, "a direction [dx, dy], or degrees");
    return {x, y};
}

Turn read_turn(const Json& value) {
    const auto [p, q] = read_two_numbers(value, "two numbers, [p, q]");
    return {p, q};
}

std::vector<Point> read_points(const Json& value) { return read_list(value, "point", read_point); }

Geometry read_point_or_empty(const Json& value) {
    if (value.is_array() && value.empty()) return Collection{};
    return read_point(value);
}

Geometry read_line_string(const Json& value) { return line_string(read_points(value)); }
Geometry read_polygon(const Json& value) { return Polygon{read_list(value, "ring", read_points)}; }

template <Geometry (*ReadMember)(const Json&)>
Geometry read_multi(const Json& value) {
    return Collection{
        read_list(value, "member", [](const Json& member) { return Placed{ReadMember(member)}; })};
}

Circle read_circle(Members& shape) {
    return {shape.required("center", read_point), shape.required("radius", read_number)};
}

bool is_full_turn(const Json& from, const Json& to) {
    return from.is_number() && to.is_number() && are_whole_turns_apart(read_number(from), read_number(to));
}

Arc read_arc(Members& shape) {
    const Circle circle = read_circle(shape);
    const auto from = shape.optional("from", read_direction);
    auto to = shape.optional("to", read_direction);
    if (from.has_value() != to.has_value()) {
        throw InvalidInput(
            fmt::format(R"(it has "{}" but no "{}"; give both directions, or neither for a full turn)",
                        from ? "from" : "to", from ? "to" : "from"));
    }
    if (from && is_full_turn(*shape.find("from"), *shape.find("to"))) to = from;
    return {circle.center, circle.radius, from.value_or(Direction{}), to.value_or(Direction{})};
}

Sector read_sector(Members& shape) {
    const Arc arc = read_arc(shape);
    return {arc.center, arc.radius, arc.from, arc.to};
}

Placed read_unvalidated(const Json& value);

Collection read_collection(Members& shape) {
    if (!shape.has("geometries")) throw InvalidInput("\"geometries\" is missing");
    return {shape.list("geometries", "member", read_unvalidated)};
}

Geometry read_geometry(ShapeType type, Members& shape) {
    switch (type) {
        case ShapeType::point: return shape.required("coordinates", read_point_or_empty);
        case ShapeType::line_string: return shape.required("coordinates", read_line_string);
        case ShapeType::polygon: return shape.required("coordinates", read_polygon);
        case ShapeType::multi_point: return shape.required("coordinates", read_multi<read_point_or_empty>);
        case ShapeType::multi_line_string: return shape.required("coordinates", read_multi<read_line_string>);
        case ShapeType::multi_polygon: return shape.required("coordinates", read_multi<read_polygon>);
        case ShapeType::arc: return read_arc(shape);
        case ShapeType::sector: return read_sector(shape);
        case ShapeType::circle: return read_circle(shape);
        default: return read_collection(shape);
    }
}

ShapeType read_type(const Json& value) {
    if (const auto type = shape_type_named(read_text(value))) return *type;
    throw InvalidInput(fmt::format("{} is an unknown type; use one of {}", io::quoted(read_text(value)),
                                   fmt::join(shape_type_names, ", ")));
}

/// The members that hold the geometry of a type.
const Words& members_of(ShapeType type) {
    static const Words arc{"center", "radius", "from", "to"};
    static const Words circle{"center", "radius"};
    static const Words collection{"geometries"};
    static const Words other{"coordinates"};
    if (type == ShapeType::arc || type == ShapeType::sector) return arc;
    if (type == ShapeType::circle) return circle;
    return type == ShapeType::collection ? collection : other;
}

/// `also_known` are the members that the caller reads.
TypedGeometry read_typed(Members& shape, Words also_known) {
    const Words common{"type", "wkt", "open", "buffer", "pose"};
    if (const Json* wkt = shape.find("wkt")) {
        if (shape.has("type")) throw InvalidInput(R"(it has both "wkt" and "type"; give one)");
        shape.refuse_unknown({common, also_known});
        return read_wkt(at_place("wkt", [&] { return read_text(*wkt); }));
    }
    if (!shape.has("type"))
        shape.refuse_unknown({common, also_known, members_of(ShapeType::arc), {"coordinates", "geometries"}});
    const ShapeType type = shape.required("type", read_type);
    shape.refuse_unknown({common, members_of(type), also_known});
    return {type, read_geometry(type, shape)};
}

OpenPieces read_open_pieces(const Json& names) {
    OpenPieces open;
    for (const Json& name : names) {
        if (same_word(read_text(name), "from")) {
            open.from = true;
        } else if (same_word(read_text(name), "to")) {
            open.to = true;
        } else if (same_word(read_text(name), "arc")) {
            open.arc = true;
        } else {
            wrong_form(name, R"("from", "to" or "arc")");
        }
    }
    return open;
}

void apply_open(const Json& open, TypedGeometry& shape) {
    constexpr std::array areas{ShapeType::polygon, ShapeType::multi_polygon, ShapeType::sector,
                               ShapeType::circle};
    if (std::ranges::find(areas, shape.type) == areas.end()) {
        throw InvalidInput(fmt::format(
            "only a Polygon, MultiPolygon, Sector or Circle can be open, not this {}, unless it has a buffer",
            shape_type_names[static_cast<std::size_t>(shape.type)]));
    }
    if (shape.type == ShapeType::sector && open.is_array()) {
        std::get<Sector>(shape.geometry).open = read_open_pieces(open);
    } else if (read_bool(open)) {
        open_areas(shape.geometry);
    }
}

bool read_open_buffer(const Json& value) {
    if (!value.is_boolean()) wrong_form(value, "true or false, since a buffer is opened as a whole");
    return read_bool(value);
}

Placed read_object(Members& shape, Words also_known = {}) {
    TypedGeometry typed = read_typed(shape, also_known);
    if (const auto radius = shape.optional("buffer", read_number)) {
        const bool open = shape.optional("open", read_open_buffer).value_or(false);
        typed.geometry = buffered(std::move(typed.geometry), *radius, open);
    } else if (const Json* open = shape.find("open")) {
        at_place("open", [&] { apply_open(*open, typed); });
    }
    const auto pose = shape.optional("pose", read_pose);
    return {std::move(typed.geometry), pose.value_or(Pose{})};
}

Placed read_unvalidated(const Json& value) {
    if (value.is_string()) return {read_wkt(read_text(value)).geometry};
    if (!value.is_object()) wrong_form(value, "a shape: a WKT string or an object");
    Members shape(value);
    return read_object(shape);
}

void refuse_turn_with_degrees(Members& members) {
    if (members.has("turn") && members.has("degrees"))
        throw InvalidInput(R"(it has both "turn" and "degrees"; give one)");
}

Swing read_swing(Members& members) {
    refuse_turn_with_degrees(members);
    const Point about = members.required("about", read_point);
    if (members.has("turn")) return {about, members.required("turn", read_turn)};
    if (!members.has("degrees")) throw InvalidInput(R"(it has "about", but neither "turn" nor "degrees")");
    return members.required("degrees",
                            [&](const Json& angle) { return Swing::degrees(about, read_number(angle)); });
}

Placed validated(Placed shape) {
    validate(shape.geometry);
    return shape;
}

}  // namespace

Point read_point(const Json& value) {
    if (!value.is_array() || value.size() < 2) wrong_form(value, "two coordinates, [x, y]");
    std::for_each(value.begin() + 2, value.end(), refuse_unless_finite);
    return {read_number(value[0]), read_number(value[1])};
}

Point read_two_numbers(const Json& value, std::string_view form) {
    if (!value.is_array() || value.size() != 2) wrong_form(value, form);
    return read_point(value);
}

Turn read_turn_of(Members& members) {
    const auto turn = members.optional("turn", read_turn);
    const auto degrees = members.optional("degrees", read_number);
    refuse_turn_with_degrees(members);
    return degrees ? Turn::degrees(*degrees) : turn.value_or(Turn{});
}

Pose read_pose(const Json& value) {
    Members members(value, {"at", "turn", "degrees"});
    const Pose pose{members.optional("at", read_point).value_or(Point{}), read_turn_of(members)};
    validate(pose);
    return pose;
}

Motion read_motion(const Json& value) {
    Members members(value, {"by", "about", "turn", "degrees"});
    const bool slides = members.has("by");
    if (slides == (members.has("about") || members.has("turn") || members.has("degrees"))) {
        throw InvalidInput(R"(give either "by" to slide, or "about" with "turn" or "degrees" to turn)");
    }
    const Motion motion = slides ? Motion(Slide{members.required("by", read_point)}) : read_swing(members);
    validate(motion);
    return motion;
}

Placed read_shape(const Json& value) { return validated(read_unvalidated(value)); }

Body read_body(const Json& value) {
    if (!value.is_object()) return {read_shape(value)};
    Members shape(value);
    const Filter filter{shape.optional("layer", read_uint32).value_or(Filter{}.layer),
                        shape.optional("mask", read_uint32).value_or(Filter{}.mask)};
    return {validated(read_object(shape, {"layer", "mask"})), filter};
}

}  // namespace graze::io
