#include "core/src/base/validate.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/src/base/float_mode.hpp"
#include "core/src/base/sole_core.hpp"

namespace graze {
namespace {

std::string shortest(double number) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

void check(Point point) {
    validate(point.x);
    validate(point.y);
}

void check(const std::vector<Point>& points) {
    const auto bad = std::ranges::find_if(points, [](Point point) { return !in_range(point); });
    if (bad != points.end())
        at_place("point", static_cast<std::size_t>(bad - points.begin()), [&] { check(*bad); });
}

void check(Direction direction) {
    check(Point{direction.x, direction.y});
    if (direction.x == 0 && direction.y == 0)
        throw InvalidInput("[0, 0] points nowhere; a direction needs a length");
}

void check(const Segment& segment) {
    at_place("point", 0, [&] { check(segment.a); });
    at_place("point", 1, [&] { check(segment.b); });
}

void check(const Chain& chain) {
    if (chain.points.size() == 1)
        throw InvalidInput("a LineString of one point; give it two, or use a Point");
    check(chain.points);
}

void check_length(const char* name, double length) {
    at_place(name, [&] { validate(length); });
    if (length < 0) throw InvalidInput(std::string("the ") + name + ' ' + shortest(length) + " is negative");
}

void check(const Circle& circle) {
    at_place("center", [&] { check(circle.center); });
    check_length("radius", circle.radius);
}

void check(const Arc& arc) {
    check(Circle{arc.center, arc.radius});
    at_place("from", [&] { check(arc.from); });
    at_place("to", [&] { check(arc.to); });
}

void check(const Sector& sector) { check(Arc{sector.center, sector.radius, sector.from, sector.to}); }

void check(const Polygon& polygon) {
    for (std::size_t i = 0; i < polygon.rings.size(); ++i)
        at_place("ring", i, [&] { check(polygon.rings[i]); });
}

void check(const Collection& collection);

void check(const Buffered& shape) {
    check_length("buffer", shape.radius);
    const Geometry* alone = sole_core(shape);
    if (alone == nullptr) return check(shape.core);
    std::visit([](const auto& kind) { check(kind); }, *alone);
}

void check(const Collection& collection) {
    for (std::size_t i = 0; i < collection.members.size(); ++i) {
        at_place("member", i, [&] {
            at_place("pose", [&] { validate(collection.members[i].pose); });
            std::visit([](const auto& kind) { check(kind); }, collection.members[i].geometry);
        });
    }
}

bool nests_deeper_than(const Geometry& geometry, int levels) {
    const auto* with_buffer = std::get_if<Buffered>(&geometry);
    const auto* collection = with_buffer != nullptr ? &with_buffer->core : std::get_if<Collection>(&geometry);
    if (collection == nullptr || (with_buffer != nullptr && sole_core(*with_buffer) != nullptr)) return false;
    if (levels == 0) return true;
    for (const Placed& member : collection->members) {
        if (nests_deeper_than(member.geometry, levels - 1)) return true;
    }
    return false;
}

}  // namespace

void validate(double number) {
    if (std::isnan(number)) throw InvalidInput("NaN is not a number");
    if (!in_range(number))
        throw InvalidInput(shortest(number) + " is out of range; the limit is 1e100 either way");
}

void validate(const Pose& pose) {
    at_place("at", [&] { check(pose.at); });
    at_place("turn", [&] { check(Point{pose.turn.p, pose.turn.q}); });
    if (!is_valid(pose))
        throw InvalidInput("a turn of [0, 0] is no rotation; [1, 0] leaves a shape unturned");
}

void validate(Clearance clearance) { check_length("clearance", clearance.distance); }

void recheck(const Pose& pose) {
    in_default_float_mode([&] { at_place("pose", [&] { validate(pose); }); });
}

void validate_rings(const Polygon& polygon) { check(polygon); }

void validate(const Geometry& geometry) {
    if (nests_deeper_than(geometry, max_nesting)) throw InvalidInput(too_deep());
    std::visit([](const auto& kind) { check(kind); }, geometry);
}

}  // namespace graze
