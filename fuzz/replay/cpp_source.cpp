#include "fuzz/replay/cpp_source.hpp"

#include <cmath>

#include <fmt/format.h>

namespace graze::fuzz {
namespace {

/// "-0" would be an integer, which has no sign of its own.
std::string number(double value) {
    return value == 0 && std::signbit(value) ? "-0.0" : fmt::format("{}", value);
}

std::string two(double first, double second) { return "{" + number(first) + ", " + number(second) + "}"; }

template <class Vector>
std::string xy(Vector vector) {
    return two(vector.x, vector.y);
}

template <class Item, class Write>
std::string list(const std::vector<Item>& items, Write write) {
    std::string text;
    for (const Item& item : items) text += (text.empty() ? "" : ", ") + write(item);
    return "{" + text + "}";
}

std::string ring(const Ring& points) { return "Ring" + list(points, xy<Point>); }

template <class Round>
std::string rim(const Round& round) {
    return fmt::format(".center = {}, .radius = {}", xy(round.center), number(round.radius));
}

template <class Round>
std::string sweep(const Round& round) {
    return fmt::format("{}, .from = {}, .to = {}", rim(round), xy(round.from), xy(round.to));
}

std::string kind(const Point& point) { return "Point" + xy(point); }
std::string kind(const Segment& segment) {
    return fmt::format("Segment{{{}, {}}}", xy(segment.a), xy(segment.b));
}
std::string kind(const Chain& chain) { return fmt::format("Chain{{{}}}", ring(chain.points)); }
std::string kind(const Arc& arc) { return fmt::format("Arc{{{}}}", sweep(arc)); }
std::string kind(const Circle& circle) {
    return fmt::format("Circle{{{}, .open = {}}}", rim(circle), circle.open);
}

std::string kind(const Sector& sector) {
    return fmt::format("Sector{{{}, .open = {{.from = {}, .to = {}, .arc = {}}}}}", sweep(sector),
                       sector.open.from, sector.open.to, sector.open.arc);
}

std::string kind(const Polygon& polygon) {
    return fmt::format("Polygon{{.rings = {}, .open = {}}}", list(polygon.rings, ring), polygon.open);
}

std::string kind(const Collection& collection) {
    const auto member = [](const Placed& placed) {
        return fmt::format("Placed{{{}, {}}}", cpp_source(placed.geometry), cpp_source(placed.pose));
    };
    return fmt::format("Collection{{.members = {}}}", list(collection.members, member));
}

std::string kind(const Buffered& shape) {
    return fmt::format("buffered({}, {}, {})", kind(shape.core), number(shape.radius), shape.open);
}

}  // namespace

std::string cpp_source(const Geometry& geometry) {
    return std::visit([](const auto& each) { return kind(each); }, geometry);
}

std::string cpp_source(const Pose& pose) {
    if (pose == Pose{}) return "Pose{}";
    return fmt::format("Pose{{.at = {}, .turn = {}}}", xy(pose.at), two(pose.turn.p, pose.turn.q));
}

std::string cpp_source(const Motion& motion) {
    if (const auto* slide = std::get_if<Slide>(&motion))
        return fmt::format("Slide{{.by = {}}}", xy(slide->by));
    const auto& swing = std::get<Swing>(motion);
    return fmt::format("Swing{{.about = {}, .turn = {}{}}}", xy(swing.about), two(swing.turn.p, swing.turn.q),
                       swing.full_turn_clockwise ? ", .full_turn_clockwise = true" : "");
}

std::string cpp_source(Clearance clearance) {
    return fmt::format("Clearance{{.distance = {}, .strict = {}}}", number(clearance.distance),
                       clearance.strict);
}

std::string cpp_source(Filter filter) {
    return fmt::format("Filter{{.layer = {:#x}, .mask = {:#x}}}", filter.layer, filter.mask);
}

}  // namespace graze::fuzz
