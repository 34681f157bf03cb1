#include "core/src/base/validate.hpp"

#include <array>
#include <charconv>

#include "core/src/base/float_mode.hpp"

namespace graze {
namespace {

std::string shortest(double number) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), number).ptr};
}

void check(Point point) {
    validate(point.x);
    validate(point.y);
}

void check(const std::vector<Point>& points) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (!in_range(points[i])) within("point", i, [&] { check(points[i]); });
    }
}

void check(Direction direction) {
    check(Point{direction.x, direction.y});
    if (direction.x == 0 && direction.y == 0)
        throw InvalidInput("[0, 0] points nowhere; a direction needs a length");
}

void check(const Segment& segment) {
    within("point", 0, [&] { check(segment.a); });
    within("point", 1, [&] { check(segment.b); });
}

void check(const Chain& chain) {
    if (chain.points.size() == 1)
        throw InvalidInput("a LineString of one point; give it two, or use a Point");
    check(chain.points);
}

void check(const Circle& circle) {
    within("center", [&] { check(circle.center); });
    within("radius", [&] { validate(circle.radius); });
    if (circle.radius < 0) throw InvalidInput("the radius " + shortest(circle.radius) + " is negative");
}

void check(const Arc& arc) {
    check(Circle{arc.center, arc.radius});
    within("from", [&] { check(arc.from); });
    within("to", [&] { check(arc.to); });
}

void check(const Sector& sector) { check(Arc{sector.center, sector.radius, sector.from, sector.to}); }

void check(const Polygon& polygon) {
    for (std::size_t i = 0; i < polygon.rings.size(); ++i)
        within("ring", i, [&] { check(polygon.rings[i]); });
}

void check(const Collection& collection) {
    for (std::size_t i = 0; i < collection.members.size(); ++i) {
        within("member", i, [&] {
            within("pose", [&] { validate(collection.members[i].pose); });
            std::visit([](const auto& kind) { check(kind); }, collection.members[i].geometry);
        });
    }
}

bool nests_deeper_than(const Geometry& geometry, int levels) {
    const auto* collection = std::get_if<Collection>(&geometry);
    if (collection == nullptr) return false;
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
    within("at", [&] { check(pose.at); });
    within("turn", [&] { check(Point{pose.turn.p, pose.turn.q}); });
    if (!is_valid(pose))
        throw InvalidInput("a turn of [0, 0] is no rotation; [1, 0] leaves a shape unturned");
}

void recheck(const Pose& pose) {
    in_default_float_mode([&] { within("pose", [&] { validate(pose); }); });
}

void validate(const Geometry& geometry) {
    if (nests_deeper_than(geometry, max_nesting)) throw InvalidInput(too_deep());
    std::visit([](const auto& kind) { check(kind); }, geometry);
}

}  // namespace graze
